#pragma once

#include "core/world/map.h"

#include <QWidget>

namespace trunnion {

/// The elevation curve. Its points are dragged; a click elsewhere adds one, and a right click takes one away.
class CurveEditor : public QWidget {
    Q_OBJECT

public:
    CurveEditor();

    [[nodiscard]] const std::vector<CurvePoint>& curve() const { return curve_; }
    void setCurve(std::vector<CurvePoint> curve);
    [[nodiscard]] QPointF placeOf(const CurvePoint& point) const;

Q_SIGNALS:
    void edited();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    [[nodiscard]] QRectF plot() const { return QRectF(rect()).adjusted(6, 6, -6, -6); }
    [[nodiscard]] CurvePoint pointAt(const QPointF& place) const;

    std::vector<CurvePoint> curve_;
    std::size_t held_ = 0;
};

} // namespace trunnion
