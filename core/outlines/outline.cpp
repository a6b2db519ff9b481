#include "core/outlines/outline.h"

namespace trunnion {
namespace {

/// At each point, the turn if it lies inside an arc: between equal edges that stray little from a circle. Else 0.
std::vector<double> arcTurnsOf(const Contour& contour) {
    constexpr Millimetres mostStray = 0.07;
    constexpr double mostTurn = toRadians(Degrees(31));
    std::vector<double> turns;
    for (std::size_t i = 0; i < contour.size(); ++i) {
        const Vec2 in = contour[i] - contour[(i + contour.size() - 1) % contour.size()];
        const Vec2 out = contour[(i + 1) % contour.size()] - contour[i];
        const double turn = std::atan2(cross(in, out), glm::dot(in, out));
        const bool even = std::abs(glm::length(in) - glm::length(out)) < 1e-3 * glm::length(in);
        const Millimetres stray = glm::length(in) / 2 * std::tan(std::abs(turn) / 4);
        turns.push_back(even && stray < mostStray && std::abs(turn) < mostTurn && std::abs(turn) > 1e-3 ? turn : 0);
    }
    return turns;
}

/// A circle's polygon has the circle's area.
CutLine circleOf(const Contour& contour) {
    const Vec2 centre = std::reduce(contour.begin(), contour.end(), Vec2(0)) / static_cast<double>(contour.size());
    const Vec2 radius(std::sqrt(std::abs(signedArea(contour)) / pi), 0);
    return {{{centre + radius, pi}, {centre - radius, pi}}};
}

} // namespace

CutLine cutLineOf(const Contour& contour) {
    const std::vector<double> turns = arcTurnsOf(contour);
    const std::size_t count = contour.size();
    const auto turnAt = [&](std::size_t i) { return turns[i % count]; };
    const auto continues = [&](std::size_t i, double turn) { return turn != 0 && std::abs(turnAt(i) - turn) < 1e-3; };
    std::size_t start = 0;
    while (start < count && continues(start, turnAt(start + 1)))
        ++start;
    if (start == count)
        return circleOf(contour);
    if (turnAt(start) != 0)
        ++start;
    CutLine line;
    for (std::size_t i = start; i < start + count;) {
        CutLine::Corner corner{contour[i % count]};
        const double turn = turnAt(++i);
        int edges = 1;
        for (; i < start + count && continues(i, turn); ++i, ++edges)
            corner.sweep += turnAt(i);
        if (edges > 1)
            corner.sweep *= edges / (edges - 1.0);
        line.corners.push_back(corner);
    }
    return line;
}

} // namespace trunnion
