#include "ui/terrain/space_map.h"

#include "core/world/noise.h"
#include "core/world/space.h"
#include "core/world/world_edits.h"
#include "ui/terrain/map_picture.h"

namespace trunnion {
namespace {

constexpr double planetRadius = 12;
constexpr int starCount = 90;

} // namespace

SpaceMap::SpaceMap(Editor& editor, World& world)
    : editor_(editor), world_(world), following_(world.changed.connect([this] { update(); })) {
    setAccessibleName(tr("Space map"));
    setToolTip(tr("Click a planet to open its map, or drag it to a free tile."));
    setFixedHeight(220);
}

std::vector<WorldScene> SpaceMap::planets() const {
    std::vector<WorldScene> planets;
    for (const WorldScene& scene : world_.scenes())
        if (scene.type == SceneType::Planet)
            planets.push_back(held_ && held_->id == scene.id ? *held_ : scene);
    return planets;
}

double SpaceMap::tileSide() const {
    return (std::min(width(), height()) / 2.0 - planetRadius) / space::reach;
}

QPointF SpaceMap::placeOf(const WorldScene& planet) const {
    const Vec2 tile = space::tileAt(planet.inSpace);
    return QRectF(rect()).center() + QPointF(tile.x, -tile.y) * tileSide();
}

void SpaceMap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.fillRect(rect(), QColor(0x0d1226));
    for (int star = 0; star < starCount; ++star) {
        painter.setPen(QColor(255, 255, 255, 60 + star * 2));
        painter.drawPoint(QPointF(chanceAt({star, 0}, 1) * width(), chanceAt({star, 1}, 1) * height()));
    }
    const QPointF sun = QRectF(rect()).center();
    painter.setPen(QColor(255, 255, 255, dragged_ && held_ ? 40 : 14));
    const double edge = (space::reach + 0.5) * tileSide();
    for (int line = 0; line <= 2 * space::reach + 1; ++line) {
        const double at = line * tileSide() - edge;
        painter.drawLine(sun + QPointF(at, -edge), sun + QPointF(at, edge));
        painter.drawLine(sun + QPointF(-edge, at), sun + QPointF(edge, at));
    }
    painter.setPen(QColor(255, 255, 255, 45));
    for (const WorldScene& planet : planets()) {
        const double orbit = QLineF(sun, placeOf(planet)).length();
        painter.drawEllipse(sun, orbit, orbit);
    }
    QRadialGradient glow(sun, 20);
    glow.setStops({{0.35, QColor(0xffe9a8)}, {0.5, QColor(255, 180, 60, 150)}, {1, QColor(255, 150, 40, 0)}});
    painter.fillRect(rect(), glow);
    for (const WorldScene& planet : planets())
        paintPlanet(painter, planet);
}

void SpaceMap::paintPlanet(QPainter& painter, const WorldScene& planet) const {
    const QPointF corner(planetRadius, planetRadius);
    const QRectF globe(placeOf(planet) - corner, placeOf(planet) + corner);
    const QImage face = overviewOf(*world_.terrainOf(planet.map), MapLayer::Landscape, 40);
    QBrush surface(face);
    surface.setTransform(QTransform::fromTranslate(globe.x(), globe.y())
                             .scale(globe.width() / face.width(), globe.height() / face.height()));
    painter.setBrush(surface);
    painter.setPen(world_.scene()->id == planet.id ? QPen(Qt::white, 2) : QPen(Qt::NoPen));
    painter.drawEllipse(globe);
    painter.setPen(Qt::white);
    const QString name = fontMetrics().elidedText(QString::fromStdString(planet.name), Qt::ElideRight, 90);
    painter.drawText(QRectF(globe.center().x() - 45, globe.bottom(), 90, 20), Qt::AlignHCenter | Qt::TextSingleLine,
                     name);
}

void SpaceMap::mousePressEvent(QMouseEvent* event) {
    dragged_ = false;
    for (const WorldScene& planet : planets())
        if (QLineF(placeOf(planet), event->position()).length() <= planetRadius)
            held_ = planet;
}

void SpaceMap::mouseMoveEvent(QMouseEvent* event) {
    dragged_ = held_ && (dragged_ || QLineF(placeOf(*held_), event->position()).length() > planetRadius);
    if (!dragged_)
        return;
    const QPointF place = (event->position() - QRectF(rect()).center()) / (space::reach * tileSide());
    held_->inSpace = {place.x(), -place.y()};
    update();
}

void SpaceMap::mouseReleaseEvent(QMouseEvent* /*event*/) {
    const std::optional<WorldScene> planet = std::exchange(held_, std::nullopt);
    if (!planet || world_.findScene(planet->id) == nullptr)
        return;
    update();
    if (dragged_)
        editor_.perform(movePlanet(editor_.bench(), *planet, space::tileAt(planet->inSpace)));
    else
        world_.show(planet->id);
}

} // namespace trunnion
