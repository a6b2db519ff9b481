#pragma once

#include <QString>

#include <vector>

namespace trunnion {

/// The stretch of values that an axis shows.
struct AxisRange {
    double from = 0;
    double to = 1;

    [[nodiscard]] double length() const { return to - from; }
    /// 0 at `from`, and 1 at `to`.
    [[nodiscard]] double shareOf(double value) const { return (value - from) / length(); }
    [[nodiscard]] double at(double share) const { return from + share * length(); }
    [[nodiscard]] AxisRange shifted(double by) const { return {from + by, to + by}; }
    /// Longer by `factor`, with `pivot` staying where it is.
    [[nodiscard]] AxisRange scaled(double factor, double pivot) const {
        return {pivot + (from - pivot) * factor, pivot + (to - pivot) * factor};
    }
};

struct Tick {
    double value = 0;
    QString label;
};

/// At most `most` ticks, at the multiples of 1, 2 or 5 times a power of ten.
std::vector<Tick> ticksOf(const AxisRange& range, int most);

/// A range with room around the values. It never magnifies rounding noise, and takes in 0 when that is near.
AxisRange rangeAround(double lowest, double highest);

/// With trailing zeros, so that a changing figure stands still.
QString formatFixed(double value, int decimals);

/// Four significant digits, without an exponent.
QString formatReading(double value);

} // namespace trunnion
