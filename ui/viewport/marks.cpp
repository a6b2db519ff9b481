#include "ui/viewport/marks.h"

#include "ui/widgets/darkness.h"
#include "ui/widgets/qt_types.h"

namespace trunnion {
namespace {

QPointF pointOf(const Pixel& pixel) {
    return {pixel.x, pixel.y};
}

QPen penOf(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine) {
    return {colour, width, style, Qt::RoundCap, Qt::RoundJoin};
}

} // namespace

Backdrop backdropFor(const QPalette& palette) {
    return isDark(palette) ? Backdrop::dark() : Backdrop();
}

QColor colourOf(Tone tone, const QPalette& palette) {
    switch (tone) {
    case Tone::Neutral:
        return isDark(palette) ? QColor(0xdfe5ee) : QColor(0x4a5567);
    case Tone::Accent:
        return {0x2b8cff};
    case Tone::Valid:
        return {0x1fc463};
    case Tone::Invalid:
        return {0xf03a3a};
    case Tone::Warning:
        return {0xf2a114};
    case Tone::AxisX:
        return {0xe8504a};
    case Tone::AxisY:
        return {0x45b34f};
    case Tone::AxisZ:
        return {0x3f7ff0};
    }
    return {};
}

MarkPainter::MarkPainter(QPainter& painter, const Shot& shot, const QPalette& palette)
    : painter_(painter), camera_(shot.camera), palette_(palette),
      picture_(-pointOf(shot.margin), pointOf(shot.size() - shot.margin)) {
    painter_.save();
    painter_.translate(pointOf(shot.margin));
    painter_.setRenderHint(QPainter::Antialiasing);
}

MarkPainter::~MarkPainter() {
    painter_.restore();
}

void MarkPainter::paint(const Overlay& overlay) {
    for (const Polyline& line : overlay.lines)
        paintLine(line);
    for (const Ring& ring : overlay.rings)
        paintRing(ring);
    for (const Label& label : overlay.labels)
        paintLabel(label);
}

void MarkPainter::paint(const SelectTool& tool) {
    for (const Handle& handle : tool.handles())
        paintHandle(handle, tool.activeHandle() && tool.activeHandle()->sameAs(handle));
    if (const auto band = tool.band()) {
        QColor colour = colourOf(Tone::Accent, palette_);
        painter_.setPen(colour);
        colour.setAlpha(40);
        painter_.setBrush(colour);
        painter_.drawRect(QRectF(pointOf(band->first), pointOf(band->second)).translated(0.5, 0.5));
    }
}

void MarkPainter::paintRing(const Ring& ring) {
    const double radius = ring.radius / camera_.pixelSizeAt(ring.axis.origin);
    if (radius < 1.5 && !ring.filled)
        return;
    const int corners = std::clamp(static_cast<int>(radius * 1.5), 10, 48);
    const Quat turn = rotationBetween(zAxis, ring.axis.direction);
    QPolygonF rim;
    for (int i = 0; i < corners; ++i) {
        const Vec3 spoke(std::cos(2 * pi * i / corners), std::sin(2 * pi * i / corners), 0);
        const std::optional<Pixel> pixel = camera_.project(ring.axis.origin + turn * spoke * ring.radius);
        if (!pixel)
            return;
        rim.append(pointOf(*pixel));
    }
    QColor colour = ring.colour ? toQt(*ring.colour) : colourOf(ring.tone, palette_);
    const double width = ring.filled ? 2 : radius > 5 ? 1.6 : 1;
    // The selection has the accent's colour too.
    if (ring.tone == Tone::Accent && radius > 2.5) {
        painter_.setPen(QPen(QColor(255, 255, 255, 220), width + 2));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawConvexPolygon(rim);
    }
    painter_.setPen(QPen(colour, width));
    colour.setAlpha(150);
    painter_.setBrush(ring.filled ? QBrush(colour) : QBrush());
    painter_.drawConvexPolygon(rim);
}

void MarkPainter::paintLine(const Polyline& line) {
    painter_.setPen(penOf(colourOf(line.tone, palette_), 1.8, line.dashed ? Qt::DashLine : Qt::SolidLine));
    QPolygonF run;
    for (const Vec3& point : line.points) {
        if (const std::optional<Pixel> pixel = camera_.project(point))
            run.append(pointOf(*pixel));
        else
            painter_.drawPolyline(std::exchange(run, {}));
    }
    painter_.drawPolyline(run);
}

void MarkPainter::paintLabel(const Label& label) {
    const std::optional<Pixel> anchor = camera_.project(label.anchor);
    if (!anchor || label.text.empty())
        return;
    const QString text = translated(label.text);
    const QRectF room = picture_.adjusted(8, 8, -8, -8);
    const QMarginsF padding(12, 5, 9, 5);
    QRectF box =
        painter_.boundingRect(QRectF(0, 0, std::min(340.0, room.width() - 24), 0), Qt::TextWordWrap, text) + padding;
    box.moveTo(std::max(std::min(anchor->x + 18, room.right() - box.width()), room.left()),
               std::max(std::min(anchor->y + 18, room.bottom() - box.height()), room.top()));
    const double aside = (box.center().y() < room.center().y() ? 1 : -1) * (box.height() + 3);
    while (std::ranges::any_of(labels_, [&](const QRectF& other) { return other.intersects(box); }))
        box.translate(0, aside);
    labels_.append(box);

    painter_.setPen(Qt::NoPen);
    painter_.setBrush(QColor(24, 27, 33, 228));
    painter_.drawRoundedRect(box, 5, 5);
    painter_.setBrush(colourOf(label.tone, palette_));
    painter_.drawRoundedRect(box.adjusted(4, 5, 7 - box.width(), -5), 1.5, 1.5);
    painter_.setPen(Qt::white);
    painter_.drawText(box - padding, Qt::TextWordWrap | Qt::TextDontClip, text);
}

void MarkPainter::paintHandle(const Handle& handle, bool active) {
    QPolygonF line;
    for (const Pixel& pixel : handle.outline(camera_))
        line.append(pointOf(pixel));
    if (line.empty())
        return;
    const QColor colour = colourOf(active ? Tone::Warning : handle.tone, palette_);
    const QColor halo(255, 255, 255, 190);
    for (const QPen& pen : {penOf(halo, 4.6), penOf(colour, 2.8)}) {
        painter_.setPen(pen);
        painter_.drawPolyline(line);
    }
    painter_.save();
    painter_.setPen(penOf(halo, 1));
    painter_.setBrush(colour);
    painter_.translate(line.back());
    painter_.rotate(-QLineF(line.front(), line.back()).angle());
    if (handle.gizmo == Gizmo::Move)
        painter_.drawPolygon(QPolygonF({{8, 0}, {-10, 7}, {-10, -7}}));
    else if (handle.gizmo == Gizmo::Resize)
        painter_.drawRoundedRect(QRectF(-6, -6, 12, 12), 2, 2);
    painter_.restore();
}

void MarkPainter::paintMessage(const QString& title, const QString& detail) {
    const QRectF below(picture_.center().x() - 190, picture_.height() * 0.24, 380, 200);
    painter_.save();
    painter_.setPen(colourOf(Tone::Neutral, palette_));
    painter_.drawText(below, Qt::AlignHCenter | Qt::TextWordWrap, detail);
    QFont font = painter_.font();
    font.setPointSizeF(font.pointSizeF() * 1.5);
    font.setWeight(QFont::DemiBold);
    painter_.setFont(font);
    painter_.drawText(QRectF(0, 0, picture_.width(), below.top() - 8), Qt::AlignHCenter | Qt::AlignBottom, title);
    painter_.restore();
}

} // namespace trunnion
