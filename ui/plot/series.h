#pragma once

#include "core/geometry/pose.h"
#include "ui/plot/axis.h"

#include <span>

namespace trunnion {

/// One line of a plot.
struct Series {
    QString name;
    std::vector<Vec2> points; ///< In order of x.
    int colour = 0;           ///< Its place in the plot's palette.
    int age = 0;              ///< Above 0 it is drawn dashed, and fainter the older it is.

    /// The points in the range, and one more at either end.
    [[nodiscard]] std::span<const Vec2> within(const AxisRange& range) const;
    /// Of the point that is nearest in x; nothing well beyond either end.
    [[nodiscard]] std::optional<double> valueAt(double x) const;
};

/// The points that decide how a line looks when the range is `columns` pixels wide: each column's lowest and highest.
std::vector<Vec2> outlineOf(std::span<const Vec2> points, const AxisRange& range, int columns);

} // namespace trunnion
