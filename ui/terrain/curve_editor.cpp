#include "ui/terrain/curve_editor.h"

namespace trunnion {

CurveEditor::CurveEditor() {
    setAccessibleName(tr("Elevation curve"));
    setToolTip(tr("How high the ground is, from its lowest tile to its highest. Drag a point, click to add one, or "
                  "right-click to remove one."));
    setContextMenuPolicy(Qt::PreventContextMenu);
    setFixedHeight(110);
}

void CurveEditor::setCurve(std::vector<CurvePoint> curve) {
    curve_ = std::move(curve);
    update();
}

QPointF CurveEditor::placeOf(const CurvePoint& point) const {
    const Span heights = CurvePoint::heights;
    return plot().bottomLeft() +
           QPointF(point.share * plot().width(), (heights.from - point.height) / heights.length() * plot().height());
}

CurvePoint CurveEditor::pointAt(const QPointF& place) const {
    const QPointF offset = place - plot().bottomLeft();
    const Vec2 shares = glm::clamp(Vec2(offset.x() / plot().width(), -offset.y() / plot().height()), 0.0, 1.0);
    const Millimetres height = CurvePoint::heights.from + shares.y * CurvePoint::heights.length();
    return {std::round(shares.x * 100) / 100, std::round(height * 100) / 100};
}

void CurveEditor::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(plot(), palette().base());
    painter.fillRect(QRectF(placeOf({0, 0}), plot().bottomRight()), QColor(61, 140, 200, 110));
    QPolygonF line;
    for (const CurvePoint& point : curve_)
        line << placeOf(point);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(134, 171, 82, 200));
    painter.drawPolygon(QPolygonF(line) << plot().bottomRight() << plot().bottomLeft());
    painter.setPen(QPen(palette().text(), 1.5));
    painter.drawPolyline(line);
    painter.setBrush(palette().highlight());
    for (const QPointF& point : line)
        painter.drawEllipse(point, 4, 4);
}

void CurveEditor::mousePressEvent(QMouseEvent* event) {
    const auto away = [&](const CurvePoint& point) { return QLineF(placeOf(point), event->position()).length(); };
    auto point = std::ranges::min_element(curve_, {}, away);
    const bool onPoint = point != curve_.end() && away(*point) < 9;
    if (event->button() == Qt::RightButton && onPoint && curve_.size() > 2) {
        point = curve_.erase(point);
    } else if (event->button() == Qt::LeftButton && !onPoint && curve_.size() < CurvePoint::most) {
        const CurvePoint added = pointAt(event->position());
        point = curve_.insert(std::ranges::upper_bound(curve_, added.share, {}, &CurvePoint::share), added);
    }
    held_ = point - curve_.begin();
    update();
    Q_EMIT edited();
}

void CurveEditor::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton) || held_ >= curve_.size())
        return;
    CurvePoint moved = pointAt(event->position());
    moved.share = std::clamp(moved.share, held_ > 0 ? curve_[held_ - 1].share : 0,
                             held_ + 1 < curve_.size() ? curve_[held_ + 1].share : 1);
    curve_[held_] = moved;
    update();
    Q_EMIT edited();
}

} // namespace trunnion
