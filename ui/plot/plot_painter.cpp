#include "ui/plot/plot_painter.h"
#include "ui/widgets/darkness.h"

#include <QWidget>

#include <array>

namespace trunnion {
namespace {

constexpr std::array<QRgb, 6> coloursOnLight{0x1668c7, 0xd9660b, 0x0e8f6b, 0xb83f94, 0x8a7a00, 0x5b6470};
constexpr std::array<QRgb, 6> coloursOnDark{0x5fb0ff, 0xffa347, 0x3fd0a4, 0xf088cf, 0xe0d24f, 0xb4bcc8};

constexpr double swatchWidth = 12;
constexpr double legendGap = 6;
constexpr double tickSpacing = 50;
/// A line that rises and falls by more pixels than this for each one across is drawn thin.
constexpr double denseLine = 6;

} // namespace

PlotPainter::PlotPainter(QWidget& widget, const QRectF& area, const AxisRange& x, const AxisRange& y)
    : widget_(widget), painter_(&widget), area_(area), x_(x), y_(y), lineHeight_(widget.fontMetrics().height()) {
    painter_.fillRect(widget.rect(), widget.palette().base());
}

void PlotPainter::drawPlaceholder(const QString& text) {
    painter_.setPen(widget_.palette().placeholderText().color());
    painter_.drawText(widget_.rect().adjusted(16, 0, -16, 0), Qt::AlignCenter | Qt::TextWordWrap, text);
}

void PlotPainter::drawAxes(const QString& xUnit, const QString& yUnit) {
    const double margin = area_.left() - 5;
    for (const Tick& tick : ticksOf(y_, std::max(4, static_cast<int>(area_.height() / lineHeight_ / 1.2)))) {
        const double y = std::round(pixelOf({0, tick.value}).y());
        painter_.setPen(ink(tick.value == 0 ? 0.35 : 0.1));
        painter_.drawLine(QLineF(area_.left(), y, area_.right(), y));
        painter_.setPen(ink(0.7));
        painter_.drawText(QRectF(0, y - lineHeight_ / 2, margin, lineHeight_), Qt::AlignRight, tick.label);
    }
    painter_.drawText(QRectF(0, 2, margin, lineHeight_), Qt::AlignRight, yUnit);
    for (const Tick& tick : ticksOf(x_, std::max(3, static_cast<int>(area_.width() / tickSpacing) + 1))) {
        drawUpright(tick.value, ink(0.1));
        const QString label = tick.label + ' ' + xUnit;
        const double width = painter_.fontMetrics().horizontalAdvance(label);
        const double left = std::min(pixelOf({tick.value, 0}).x() - width / 2, widget_.width() - width - 2);
        painter_.setPen(ink(0.7));
        painter_.drawText(QRectF(left, area_.bottom() + 2, width + 1, lineHeight_), label);
    }
}

void PlotPainter::drawSeries(const Series& series) {
    QPolygonF line;
    double travel = 0;
    for (const Vec2& point : outlineOf(series.within(x_), x_, static_cast<int>(area_.width())))
        if (std::isfinite(point.y)) {
            const QPointF pixel = pixelOf(point);
            travel += line.empty() ? 0 : std::abs(pixel.y() - line.back().y());
            line << pixel;
        }
    // A wide, smooth stroke costs by the ink that it lays, and a line that fills its area gains nothing by one.
    const bool smooth = travel < area_.width() * denseLine;
    QPen pen = penOf(series);
    pen.setWidthF(0);
    painter_.save();
    painter_.setClipRect(area_.adjusted(0, -1, 1, 1));
    painter_.setRenderHint(QPainter::Antialiasing, travel < area_.width() * area_.height() / 4);
    painter_.setPen(smooth ? penOf(series) : pen);
    painter_.drawPolyline(line);
    painter_.restore();
}

void PlotPainter::drawMarker(double x) {
    drawUpright(x, widget_.palette().highlight().color());
}

void PlotPainter::drawCursor(double x, const QString& unit, std::span<const Series> series) {
    drawUpright(x, ink(0.6));
    const QString label = formatReading(x) + ' ' + unit;
    const double width = painter_.fontMetrics().horizontalAdvance(label) + 10;
    const QRectF box(std::min(pixelOf({x, 0}).x() - width / 2, widget_.width() - width), area_.bottom() + 2, width,
                     lineHeight_);
    painter_.fillRect(box, ink(1));
    painter_.setPen(widget_.palette().base().color());
    painter_.drawText(box, Qt::AlignCenter, label);

    painter_.save();
    painter_.setRenderHint(QPainter::Antialiasing);
    painter_.setPen(Qt::NoPen);
    for (const Series& line : series)
        if (const auto y = line.valueAt(x); y && *y >= y_.from && *y <= y_.to) {
            painter_.setBrush(penOf(line).color());
            painter_.drawEllipse(pixelOf({x, *y}), 3, 3);
        }
    painter_.restore();
}

void PlotPainter::drawLegend(std::span<const Series> series, std::optional<double> x) {
    const QFontMetrics metrics = painter_.fontMetrics();
    const double valueWidth = metrics.horizontalAdvance("  -00.00");
    const double leastWidth = swatchWidth + 4 + valueWidth + legendGap;
    const double shortestName = metrics.horizontalAdvance("0:");
    const auto shown = series.first(
        std::min(series.size(), static_cast<std::size_t>((area_.width() + legendGap) / (leastWidth + shortestName))));
    const auto readingOf = [&](const Series& line) {
        const auto value = x ? line.valueAt(*x) : std::nullopt;
        return value ? "  " + formatReading(*value) : QString();
    };
    const auto widthOf = [&](const Series& line) {
        return leastWidth + std::max(0.0, metrics.horizontalAdvance(readingOf(line)) - valueWidth);
    };
    // An earlier run of a line is known by its colour, so the name is given once.
    const auto isNamed = [&](const Series& line) {
        return line.age == 0 || &*std::ranges::find(shown, line.name, &Series::name) == &line;
    };
    double room = area_.width() + legendGap;
    for (const Series& line : shown)
        room -= widthOf(line);
    room /= std::max(1.0, static_cast<double>(std::ranges::count_if(shown, isNamed)));

    double left = area_.left() + 4;
    for (const Series& line : shown) {
        painter_.setPen(penOf(line));
        painter_.drawLine(QLineF(left, 2 + lineHeight_ / 2, left + swatchWidth, 2 + lineHeight_ / 2));
        QString name;
        if (isNamed(line))
            name = room < 3 * shortestName ? line.name.left(2)
                                           : metrics.elidedText(line.name, Qt::ElideMiddle, static_cast<int>(room));
        painter_.setPen(ink(line.age == 0 ? 1 : 0.7));
        painter_.drawText(QPointF(left + swatchWidth + 4, 2 + metrics.ascent()), name + readingOf(line));
        left += widthOf(line) + metrics.horizontalAdvance(name);
    }
}

QPointF PlotPainter::pixelOf(const Vec2& point) const {
    // Far outside the picture, only the side matters.
    return {area_.left() + x_.shareOf(point.x) * area_.width(),
            area_.bottom() - std::clamp(y_.shareOf(point.y), -20.0, 20.0) * area_.height()};
}

QPen PlotPainter::penOf(const Series& series) const {
    const auto& colours = isDark(widget_.palette()) ? coloursOnDark : coloursOnLight;
    QColor colour(colours[series.colour % colours.size()]);
    colour.setAlphaF(std::max(1 - 0.2F * static_cast<float>(series.age), 0.3F));
    const Qt::PenStyle earlier = series.age == 1 ? Qt::DashLine : series.age == 2 ? Qt::DashDotLine : Qt::DotLine;
    return {colour, 1.6, series.age == 0 ? Qt::SolidLine : earlier, Qt::FlatCap, Qt::BevelJoin};
}

QColor PlotPainter::ink(double opacity) const {
    QColor colour = widget_.palette().text().color();
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

void PlotPainter::drawUpright(double x, const QColor& colour) {
    if (x < x_.from || x > x_.to + x_.length() / 100)
        return;
    const double pixel = std::round(pixelOf({x, 0}).x());
    painter_.setPen(colour);
    painter_.drawLine(QLineF(pixel, area_.top(), pixel, area_.bottom()));
}

} // namespace trunnion
