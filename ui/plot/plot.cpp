#include "ui/plot/plot.h"

#include "ui/plot/plot_painter.h"
#include "ui/widgets/qt_types.h"

#include <QApplication>
#include <QMouseEvent>
#include <QToolTip>

namespace trunnion {
namespace {

constexpr double shortestFit = 1;
constexpr double closestZoom = 0.01;
constexpr double finestYZoom = 1e-9;
constexpr double widestYZoom = 1e12;
constexpr double zoomPerNotch = 0.8;

} // namespace

Plot::Plot(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void Plot::setSeries(std::vector<Series> series) {
    series_ = std::move(series);
    const double before = std::exchange(end_, 0);
    for (const Series& line : series_)
        if (!line.points.empty())
            end_ = std::max(end_, line.points.back().x);
    if (zoomedX_)
        showX(zoomedX_->shifted(zoomedX_->to >= before - zoomedX_->length() / 100 ? end_ - before : 0));
    update();
}

void Plot::setUnits(const QString& x, const QString& y) {
    xUnit_ = x;
    if (std::exchange(yUnit_, y) != y)
        zoomedY_.reset();
    update();
}

void Plot::setPlaceholder(const QString& text) {
    placeholder_ = text;
    update();
}

void Plot::setMarker(std::optional<double> x) {
    marker_ = x;
    update();
}

void Plot::fit() {
    zoomedX_.reset();
    zoomedY_.reset();
    update();
}

AxisRange Plot::xRange() const {
    return zoomedX_.value_or(AxisRange{0, std::max(end_, shortestFit)});
}

AxisRange Plot::yRange() const {
    if (zoomedY_)
        return *zoomedY_;
    double lowest = std::numeric_limits<double>::max();
    double highest = -lowest;
    for (const Series& line : series_)
        for (const Vec2& point : line.within(xRange()))
            if (std::isfinite(point.y)) {
                lowest = std::min(lowest, point.y);
                highest = std::max(highest, point.y);
            }
    return lowest <= highest ? rangeAround(lowest, highest) : AxisRange();
}

std::optional<double> Plot::readingPlace() const {
    return pointerX_ ? xAt(*pointerX_) : marker_;
}

QRectF Plot::area() const {
    const int line = fontMetrics().height();
    return rect().adjusted(fontMetrics().horizontalAdvance("-0.00000") + 6, line + 8, -12, -line - 4);
}

bool Plot::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    // The legend may have no room for whole names.
    if (const auto* help = static_cast<QHelpEvent*>(event); help->y() < area().top()) {
        QStringList names;
        for (const Series& line : series_)
            if (line.age == 0)
                names << line.name;
        QToolTip::showText(help->globalPos(), plainToolTip(names.join('\n')), this);
    }
    return true;
}

void Plot::paintEvent(QPaintEvent* /*event*/) {
    PlotPainter painter(*this, area(), xRange(), yRange());
    if (series_.empty()) {
        painter.drawPlaceholder(placeholder_);
        return;
    }
    painter.drawAxes(xUnit_, yUnit_);
    std::for_each(series_.rbegin(), series_.rend(), [&](const Series& line) { painter.drawSeries(line); });
    if (marker_)
        painter.drawMarker(*marker_);
    if (pointerX_)
        painter.drawCursor(xAt(*pointerX_), xUnit_, series_);
    painter.drawLegend(series_, readingPlace());
}

void Plot::wheelEvent(QWheelEvent* event) {
    const double factor = std::pow(zoomPerNotch, event->angleDelta().y() / 120.0);
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        const AxisRange range = yRange();
        const double pivot = range.at((area().bottom() - event->position().y()) / area().height());
        if (const double length = range.length() * factor; length > finestYZoom && length < widestYZoom)
            zoomedY_ = range.scaled(factor, pivot);
    } else if (xRange().length() * factor > closestZoom) {
        showX(xRange().scaled(factor, xAt(event->position().x())));
    }
    update();
}

void Plot::mousePressEvent(QMouseEvent* event) {
    draggedFrom_ = event->position();
    dragged_ = false;
}

void Plot::mouseMoveEvent(QMouseEvent* event) {
    pointerX_ = event->position().x();
    const QPointF moved = event->position() - draggedFrom_;
    if (event->buttons() != Qt::NoButton && (dragged_ || moved.manhattanLength() > QApplication::startDragDistance())) {
        dragged_ = true;
        draggedFrom_ = event->position();
        showX(xRange().shifted(-moved.x() / area().width() * xRange().length()));
        if (zoomedY_)
            zoomedY_ = zoomedY_->shifted(moved.y() / area().height() * zoomedY_->length());
    }
    update();
}

void Plot::mouseReleaseEvent(QMouseEvent* event) {
    if (!dragged_ && event->button() == Qt::LeftButton && !series_.empty())
        Q_EMIT clicked(xAt(event->position().x()));
}

void Plot::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    dragged_ = true;
    fit();
}

void Plot::leaveEvent(QEvent* /*event*/) {
    pointerX_.reset();
    update();
}

double Plot::xAt(double pixel) const {
    return xRange().at(std::clamp((pixel - area().left()) / area().width(), 0.0, 1.0));
}

void Plot::showX(AxisRange range) {
    const double end = std::max(end_, shortestFit);
    if (range.length() >= end)
        zoomedX_.reset();
    else
        zoomedX_ = range.shifted(std::clamp(0.0, -range.from, end - range.to));
}

} // namespace trunnion
