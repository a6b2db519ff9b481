#include "ui/instructions/step_figure.h"

#include "ui/widgets/qt_types.h"

namespace trunnion::paper {
namespace {

constexpr double pixelsAUnit = 8 / mm;

// Scales are of the picture to the real thing.
constexpr double largestScale = 2;
constexpr double closeUpScale = 1;
constexpr double legibleScale = 0.5;
constexpr double ringingScale = 0.55;

void addCorners(std::vector<Vec3>& points, const steps::Kit& kit, steps::ComponentIndex component) {
    for (const PartIndex part : kit.components[component].parts)
        for (const Vec3& corner : cornersOf(kit.layout[part].definition->bounds))
            points.push_back(kit.layout[part].pose.point(corner));
}

double scaleOf(const Camera& camera) {
    return 1 / (camera.pixelSizeAt(camera.target) * pixelsAUnit * mm);
}

Camera framed(Camera camera, std::span<const Vec3> points, const QSizeF& size, double fill, double mostScale) {
    camera.picture = glm::max(glm::round(Pixel(size.width(), size.height()) * pixelsAUnit), 1.0);
    camera = framing(camera, points, fill);
    camera.distance *= std::max(scaleOf(camera) / mostScale, 1.0);
    return camera;
}

QPointF onPaper(const Camera& camera, const Vec3& point, const QRectF& area) {
    const Pixel pixel = camera.project(point).value_or(Pixel(0)) / pixelsAUnit;
    return area.topLeft() + QPointF(pixel.x, pixel.y);
}

class StepFigure {
public:
    StepFigure(Pages& pages, Illustrator& illustrator, const steps::Chapter& chapter, std::size_t step)
        : pages_(pages), illustrator_(illustrator), chapter_(chapter), step_(step) {
        for (steps::ComponentIndex component = 0; component < chapter.stepOf.size(); ++component)
            if (chapter.stepOf[component] <= step)
                addCorners(built_, chapter.kit, component);
    }

    /// Shows `focus` well, and points at those of them that have callouts.
    void draw(const steps::StepView& view, const steps::Components& focus, const Callouts& callouts, const QRectF& area,
              bool isMain) {
        std::vector<Vec3> points;
        for (const steps::ComponentIndex component : focus)
            addCorners(points, chapter_.kit, component);
        const Camera whole = framed(view.camera, built_, area.size(), 0.94, largestScale);
        const Camera close = framed(view.camera, points, area.size(), 0.84, closeUpScale);
        const bool closeUp = scaleOf(whole) < legibleScale && scaleOf(close) > 1.25 * scaleOf(whole);
        const Camera& camera = closeUp ? close : whole;
        pages_.place(area, illustrator_.step(chapter_, step_, camera));
        for (const steps::ComponentIndex component : focus)
            drawOver(component, camera, area);
        if (closeUp && isMain)
            drawLocator(view, camera, points, area);

        std::vector<QPointF> taken;
        for (const steps::ComponentIndex component : focus)
            if (const auto label = callouts.labels.find(component); label != callouts.labels.end()) {
                const auto seen = view.seen.find(component);
                const bool shows = seen != view.seen.end();
                const Vec3 point = shows ? seen->second : chapter_.kit.components[component].bounds.centre();
                drawCallout(label->second, onPaper(camera, point, area), shows, area, taken);
            }
        for (const auto& [point, number] : isMain ? callouts.stops : Callouts().stops)
            drawCallout(number, onPaper(camera, point, area), true, area, taken);
        drawCaption(translated(view.caption().empty() && !isMain ? Text::tr("From the front") : view.caption()), area);
    }

private:
    /// Traces a cord, and rings a bolt, where they would be too fine to see.
    void drawOver(steps::ComponentIndex component, const Camera& camera, const QRectF& area) {
        const PlacedPart& part = chapter_.kit.partOf(component);
        const steps::Role role = chapter_.joinery[component].role;
        QPainter& painter = pages_.painter();
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(toQt(markOf(*part.definition)).darker(115), 0.35 * mm));
        if (role == steps::Role::Bolt && scaleOf(camera) < ringingScale) {
            painter.drawEllipse(onPaper(camera, part.bounds.centre(), area), 2.8 * mm, 2.8 * mm);
        } else if (role == steps::Role::Route && part.definition->route != RouteKind::Spring) {
            QPolygonF line;
            for (const Vec3& point : part.definition->fitting.course)
                line << onPaper(camera, part.pose.point(point), area);
            painter.drawPolyline(line);
        }
    }

    /// In the corner that hides least of what is new.
    void drawLocator(const steps::StepView& view, const Camera& close, std::span<const Vec3> points,
                     const QRectF& area) {
        const QSizeF size = QSizeF(1, 1) * std::min(32 * mm, 0.4 * area.width());
        const QPointF across(area.width() - size.width(), 0);
        const QPointF down(0, area.height() - size.height());
        const QRectF corner(area.topLeft(), size);
        const auto nearness = [&](const QRectF& inset) {
            double sum = 0;
            for (const Vec3& point : points)
                sum += 1 / std::pow(QLineF(onPaper(close, point, area), inset.center()).length() + mm, 4);
            return sum;
        };
        const QRectF inset = std::ranges::min(
            {corner.translated(across), corner.translated(across + down), corner.translated(down)}, {}, nearness);
        const QRectF inside = inset.adjusted(mm, mm, -mm, -mm);
        pages_.fill(inset, Qt::white, QPen(quiet, 0.2 * mm));
        pages_.place(inside, illustrator_.step(chapter_, step_, framed(view.camera, built_, inside.size(), 0.96, 1)));
    }

    void drawCallout(const QString& letter, const QPointF& point, bool shows, const QRectF& area,
                     std::vector<QPointF>& taken) {
        const QRectF allowed = area.adjusted(3 * mm, 3 * mm, -3 * mm, -3 * mm);
        const double outwards = QLineF(area.center(), point).angle();
        const auto isFree = [&](const QPointF& place) {
            return allowed.contains(place) && std::ranges::none_of(taken, [&](const QPointF& other) {
                       return QLineF(other, place).length() < 6.5 * mm;
                   });
        };
        QPointF place = point;
        for (const double turn : {180, -135, 135, -90, 90, -45, 45, 0})
            if (const QPointF tried = point + QLineF::fromPolar(11 * mm, outwards + turn).p2(); isFree(tried))
                place = tried;
        taken.insert(taken.end(), {place, point});
        QPainter& painter = pages_.painter();
        painter.setPen(QPen(ink, 0.22 * mm, shows ? Qt::SolidLine : Qt::DashLine));
        painter.drawLine(point, place);
        painter.setPen(QPen(Qt::white, 0.15 * mm));
        painter.setBrush(ink);
        painter.drawEllipse(point, 0.5 * mm, 0.5 * mm);
        pages_.badge(place, letter);
    }

    void drawCaption(const QString& caption, const QRectF& area) {
        if (caption.isEmpty())
            return;
        const QRectF label(area.topLeft(), QSizeF(std::min(area.width(), (6 + 1.75 * caption.size()) * mm), 6 * mm));
        pages_.fill(label, panel);
        pages_.writeLine(label, caption, {8, true, quiet}, Qt::AlignHCenter);
    }

    Pages& pages_;
    Illustrator& illustrator_;
    const steps::Chapter& chapter_;
    std::size_t step_;
    std::vector<Vec3> built_;
};

} // namespace

void drawStepFigure(Pages& pages, Illustrator& illustrator, const steps::Chapter& chapter, std::size_t step,
                    std::span<const steps::StepView> views, const Callouts& callouts, const QRectF& area) {
    StepFigure figure(pages, illustrator, chapter, step);
    steps::Components first = chapter.steps[step].components;
    if (views.size() == 1)
        return figure.draw(views.front(), first, callouts, area, true);

    steps::Components second;
    for (const auto& [component, point] : views.back().seen)
        second.push_back(component);
    std::erase_if(first, [&](steps::ComponentIndex component) { return views.back().seen.contains(component); });
    const double split = 0.68 * area.width();
    const QRectF aside(area.left() + split + 2 * mm, area.top() + 0.2 * area.height(), area.width() - split - 2 * mm,
                       0.6 * area.height());
    figure.draw(views.front(), first, callouts, {area.topLeft(), QSizeF(split, area.height())}, true);
    figure.draw(views.back(), second, callouts, aside, false);
    pages.fill(aside, Qt::transparent, QPen(rule, 0.25 * mm));
}

Camera framingKit(Camera camera, const steps::Kit& kit, const QSizeF& size) {
    std::vector<Vec3> points;
    for (steps::ComponentIndex component = 0; component < kit.components.size(); ++component)
        addCorners(points, kit, component);
    return framed(camera, points, size, 0.88, infinity);
}

} // namespace trunnion::paper
