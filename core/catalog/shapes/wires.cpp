#include "core/catalog/shapes/shapes.h"

namespace trunnion::shapes {
namespace {

/// The path with each inner corner rounded, as far as `reach` from it.
std::vector<Vec3> eased(const std::vector<Vec3>& path, Millimetres reach) {
    constexpr int steps = 5;
    std::vector<Vec3> points{path.front()};
    for (std::size_t i = 1; i + 1 < path.size(); ++i) {
        const auto towards = [&](const Vec3& other) {
            return glm::mix(path[i], other, std::min(reach / glm::distance(path[i], other), 0.48));
        };
        for (int step = 0; step <= steps; ++step) {
            const double share = static_cast<double>(step) / steps;
            points.push_back(glm::mix(glm::mix(towards(path[i - 1]), path[i], share),
                                      glm::mix(path[i], towards(path[i + 1]), share), share));
        }
    }
    points.push_back(path.back());
    return points;
}

} // namespace

void bentWire(PartBuilder& part, const Dimensions& size) {
    const Millimetres radius = size.number("diameter", part.system().shaftDiameter) / 2;
    std::vector<Vec3> path;
    for (const std::vector<double>& row : size.table("path", 3, 3, 2)) {
        const Vec3 point(row[0], row[1], row[2]);
        if (!path.empty()) {
            const Vec3 leg = point - path.back();
            const bool turnsBack =
                path.size() > 1 && glm::dot(glm::normalize(leg), glm::normalize(path.back() - path.end()[-2])) < -0.99;
            require(glm::length(leg) > 0.01 && !turnsBack, Text::tr("A wire's path must not double back on itself."));
            part.at({path.back(), rotationBetween(zAxis, glm::normalize(leg))}, [&] {
                part.add(cylinder(radius, {0, glm::length(leg)}));
            });
        }
        path.push_back(point);
    }
    part.add(wire(eased(path, std::max(size.number("corner", 2 * radius), radius)), radius));
}

void coil(PartBuilder& part, const Dimensions& size) {
    constexpr int stepsPerTurn = 12;
    const Millimetres length = size.number("length");
    const Millimetres radius = size.number("diameter") / 2;
    const Millimetres gauge = size.number("thickness");
    const int turns = size.count("turns");
    require(gauge * (turns + 1) <= length && gauge < radius,
            Text::tr("The wire is too thick for the coil. Use thinner wire, or fewer turns."));
    const auto place = [=](const Vec2& point, double along) {
        return Vec3(polar(radius - gauge / 2 + point.x, 2 * pi * turns * along),
                    gauge / 2 + (length - gauge) * along + point.y);
    };
    part.add(Sweep{{regularPolygon(6, gauge * 0.95)}, place, turns * stepsPerTurn});
    part.add(cylinder(radius, {0, length}));
}

} // namespace trunnion::shapes
