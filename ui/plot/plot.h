#pragma once

#include "ui/plot/axis.h"
#include "ui/plot/series.h"

#include <QWidget>

namespace trunnion {

/// Lines against a shared x axis, which starts at 0. The wheel zooms x, and with Ctrl y; a drag pans; a double click
/// fits it all again. The legend reads each line at the pointer, or else at the marker.
class Plot : public QWidget {
    Q_OBJECT

public:
    explicit Plot(QWidget* parent = nullptr);

    [[nodiscard]] const std::vector<Series>& series() const { return series_; }
    /// A view that is zoomed in on the lines' end follows it as they grow.
    void setSeries(std::vector<Series> series);
    void setUnits(const QString& x, const QString& y);
    /// Shown while there are no lines.
    void setPlaceholder(const QString& text);
    void setMarker(std::optional<double> x);
    void fit();

    [[nodiscard]] AxisRange xRange() const;
    [[nodiscard]] AxisRange yRange() const;
    /// Where the legend reads.
    [[nodiscard]] std::optional<double> readingPlace() const;
    /// The part of the widget that the ranges fill.
    [[nodiscard]] QRectF area() const;

    [[nodiscard]] QSize minimumSizeHint() const override { return {200, 90}; }

Q_SIGNALS:
    void clicked(double x);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] double xAt(double pixel) const;
    void showX(AxisRange range);

    std::vector<Series> series_;
    double end_ = 0;
    QString xUnit_;
    QString yUnit_;
    QString placeholder_;
    std::optional<double> marker_;
    std::optional<AxisRange> zoomedX_;
    std::optional<AxisRange> zoomedY_;
    std::optional<double> pointerX_;
    QPointF draggedFrom_;
    bool dragged_ = false;
};

} // namespace trunnion
