#include "ui/plot/axis.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace trunnion {
namespace {

constexpr int mostDecimals = 6;
constexpr double smallestRange = 1e-5;

double roundStepFrom(double least) {
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5})
        if (factor * power >= least)
            return factor * power;
    return 10 * power;
}

} // namespace

std::vector<Tick> ticksOf(const AxisRange& range, int most) {
    const double step = roundStepFrom(range.length() / std::max(most - 1, 1));
    const int decimals = std::max(0, -static_cast<int>(std::floor(std::log10(step) + 1e-9)));
    const double first = std::ceil(range.from / step - 1e-9);
    std::vector<Tick> ticks;
    for (int i = 0; i < most && (first + i) * step <= range.to + step * 1e-9; ++i)
        ticks.push_back({(first + i) * step, formatFixed((first + i) * step, decimals)});
    return ticks;
}

AxisRange rangeAround(double lowest, double highest) {
    if (lowest > 0 && lowest < highest / 3)
        lowest = 0;
    if (highest < 0 && highest > lowest / 3)
        highest = 0;
    const double middle = (lowest + highest) / 2;
    const double half = 0.55 * std::max({highest - lowest, std::abs(middle) / 100, smallestRange});
    return {middle - half, middle + half};
}

QString formatFixed(double value, int decimals) {
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const bool showsAsZero = std::abs(value) < 0.5 * std::pow(10, -decimals);
    return locale.toString(showsAsZero ? 0.0 : value, 'f', decimals);
}

QString formatReading(double value) {
    if (!std::isfinite(value) || std::abs(value) < 0.5 * std::pow(10, -mostDecimals))
        return formatFixed(std::isfinite(value) ? 0 : value, 0);
    const int magnitude = static_cast<int>(std::floor(std::log10(std::abs(value)) + 1e-5));
    return formatFixed(value, std::clamp(3 - magnitude, 0, mostDecimals));
}

} // namespace trunnion
