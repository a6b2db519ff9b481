#include "ui/plot/series.h"

#include <algorithm>

namespace trunnion {
namespace {

double xOf(const Vec2& point) {
    return point.x;
}

} // namespace

std::span<const Vec2> Series::within(const AxisRange& range) const {
    const auto first = std::ranges::upper_bound(points, range.from, {}, xOf);
    const auto last = std::ranges::lower_bound(points, range.to, {}, xOf);
    return {first == points.begin() ? first : first - 1, last == points.end() ? last : last + 1};
}

std::optional<double> Series::valueAt(double x) const {
    if (points.empty())
        return std::nullopt;
    const auto after = std::ranges::lower_bound(points, x, {}, xOf);
    if (after == points.end()) {
        const double spacing = (points.back().x - points.front().x) / std::max<double>(points.size() - 1, 1);
        return x - points.back().x <= spacing ? std::optional(points.back().y) : std::nullopt;
    }
    return after != points.begin() && x - after[-1].x < after->x - x ? after[-1].y : after->y;
}

std::vector<Vec2> outlineOf(std::span<const Vec2> points, const AxisRange& range, int columns) {
    const auto columnOf = [&](const Vec2& point) { return std::floor(range.shareOf(point.x) * columns); };
    std::vector<Vec2> outline;
    for (auto first = points.begin(); first != points.end();) {
        const double column = columnOf(*first);
        const auto last =
            std::find_if(first + 1, points.end(), [&](const Vec2& point) { return columnOf(point) != column; });
        const auto [low, high] =
            std::minmax_element(first, last, [](const Vec2& a, const Vec2& b) { return a.y < b.y; });
        outline.push_back(*std::min(low, high));
        if (low != high)
            outline.push_back(*std::max(low, high));
        first = last;
    }
    return outline;
}

} // namespace trunnion
