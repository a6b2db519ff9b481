#include "ui/viewport/view_cube.h"

#include "ui/viewport/marks.h"

#include <QPainterPath>

namespace trunnion {
namespace {

constexpr double halfSide = 27;
constexpr double halfMiddle = 16; ///< Beyond it, a face belongs to its edges and corners.
constexpr QRectF wholeFace(-halfSide, -halfSide, 2 * halfSide, 2 * halfSide);

double zoneOf(double offset) {
    return std::abs(offset) < halfMiddle ? 0 : std::copysign(1, offset);
}

Span stretchOf(double zone) {
    return zone == 0 ? Span{-halfMiddle, halfMiddle} : Span{zone * halfMiddle, zone * halfSide};
}

} // namespace

ViewCube::ViewCube(Navigator& navigator, QWidget* parent) : QWidget(parent), navigator_(navigator) {
    setObjectName("viewCube");
    setAccessibleName(tr("View cube"));
    setToolTip(tr("Click a face, an edge or a corner to look from there."));
    setFixedSize(98, 98);
    setMouseTracking(true);
}

std::vector<ViewCube::Face> ViewCube::visibleFaces() const {
    const Camera camera = navigator_.camera();
    std::vector<Face> faces{{tr("Front"), -yAxis, zAxis}, {tr("Back"), yAxis, zAxis}, {tr("Right"), xAxis, zAxis},
                            {tr("Left"), -xAxis, zAxis},  {tr("Top"), zAxis, yAxis},  {tr("Bottom"), -zAxis, -yAxis}};
    std::erase_if(faces, [&](const Face& face) { return glm::dot(face.normal, camera.forward()) > -0.01; });
    const auto flat = [&](const Vec3& v) { return Vec2(glm::dot(v, camera.right()), -glm::dot(v, camera.up())); };
    for (Face& face : faces) {
        const Vec2 right = flat(face.right());
        const Vec2 down = flat(-face.up);
        const Vec2 middle = flat(face.normal) * halfSide + width() / 2.0;
        face.toWidget = {right.x, right.y, down.x, down.y, middle.x, middle.y};
    }
    return faces;
}

std::optional<Vec3> ViewCube::sideAt(const QPointF& at) const {
    for (const Face& face : visibleFaces())
        if (const QPointF local = face.toWidget.inverted().map(at); wholeFace.contains(local))
            return face.normal + face.right() * zoneOf(local.x()) - face.up * zoneOf(local.y());
    return std::nullopt;
}

void ViewCube::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont lettering = font();
    lettering.setPixelSize(13);
    painter.setFont(lettering);
    QColor line = colourOf(Tone::Neutral, palette());
    line.setAlpha(120);
    for (const Face& face : visibleFaces()) {
        painter.setTransform(face.toWidget);
        painter.fillRect(wholeFace, palette().button().color().lighter(face.normal.z > 0    ? 118
                                                                       : face.normal.x != 0 ? 90
                                                                                            : 100));
        if (pointed_ && glm::dot(*pointed_, face.normal) > 0) {
            const Span x = stretchOf(glm::dot(*pointed_, face.right()));
            const Span y = stretchOf(-glm::dot(*pointed_, face.up));
            painter.fillRect(QRectF(QPointF(x.from, y.from), QPointF(x.to, y.to)).normalized(),
                             colourOf(Tone::Accent, palette()));
        }
        painter.setPen(QPen(line, 0));
        painter.drawRect(wholeFace);
        QPainterPath name;
        name.addText(0, 0, lettering, face.name);
        painter.fillPath(name.translated(-name.boundingRect().center().x(), 4.5), palette().buttonText());
    }
}

void ViewCube::mouseMoveEvent(QMouseEvent* event) {
    if (std::exchange(pointed_, sideAt(event->position())) != sideAt(event->position()))
        update();
}

void ViewCube::mousePressEvent(QMouseEvent* event) {
    event->setAccepted(event->button() == Qt::LeftButton);
}

void ViewCube::mouseReleaseEvent(QMouseEvent* event) {
    event->setAccepted(event->button() == Qt::LeftButton);
    if (const std::optional<Vec3> side = sideAt(event->position()); side && event->isAccepted())
        navigator_.lookFrom(*side);
}

void ViewCube::leaveEvent(QEvent* /*event*/) {
    pointed_.reset();
    update();
}

} // namespace trunnion
