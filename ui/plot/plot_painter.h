#pragma once

#include "ui/plot/series.h"

#include <QPainter>

namespace trunnion {

/// Draws one picture of a plot, in the colours of its widget's theme.
class PlotPainter {
public:
    /// The ranges fill `area`.
    PlotPainter(QWidget& widget, const QRectF& area, const AxisRange& x, const AxisRange& y);

    void drawPlaceholder(const QString& text);
    void drawAxes(const QString& xUnit, const QString& yUnit);
    void drawSeries(const Series& series);
    void drawMarker(double x);
    void drawCursor(double x, const QString& unit, std::span<const Series> series);
    /// With each line's value at `x`.
    void drawLegend(std::span<const Series> series, std::optional<double> x);

private:
    [[nodiscard]] QPointF pixelOf(const Vec2& point) const;
    [[nodiscard]] QPen penOf(const Series& series) const;
    [[nodiscard]] QColor ink(double opacity) const;
    void drawUpright(double x, const QColor& colour);

    const QWidget& widget_;
    QPainter painter_;
    QRectF area_;
    AxisRange x_;
    AxisRange y_;
    double lineHeight_;
};

} // namespace trunnion
