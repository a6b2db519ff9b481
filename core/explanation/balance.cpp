#include "core/explanation/balance.h"

namespace trunnion::explanation {
namespace {

/// What is within this of the lowest point stands on the floor.
constexpr Millimetres sole = 0.5;

struct Assembly {
    std::vector<PlacedPart> parts;
    MassProperties mass;
    Millimetres lowest = infinity;
    bool grounded = false;
};

std::map<BodyIndex, Assembly> assembliesIn(const Analysis& analysis, const PartPoses& shown) {
    std::unordered_map<PartIndex, Pose> poses;
    for (const auto& [part, pose] : shown)
        poses.emplace(part, pose);
    std::map<BodyIndex, Assembly> assemblies;
    for (const PartIndex index : analysis.layout.all()) {
        PlacedPart part = analysis.layout[index];
        if (!part.definition->isCounted() || !part.definition->tangible)
            continue;
        if (const auto posed = poses.find(index); posed != poses.end())
            part.moveTo(posed->second);
        Assembly& assembly = assemblies[analysis.skeleton.seatOf(analysis.structure.bodyOf(index)).frame];
        assembly.mass += part.mass();
        assembly.grounded = assembly.grounded || part.grounded;
        if (part.bounds.min.z < assembly.lowest)
            assembly.lowest = std::min(assembly.lowest, part.exactBounds().min.z);
        assembly.parts.push_back(std::move(part));
    }
    return assemblies;
}

/// Directions just off straight down find the rim of whatever rests flat.
void addFootprint(const PlacedPart& part, Millimetres floor, Contour& points) {
    constexpr int directions = 16;
    for (const Solid& solid : part.definition->solids)
        for (int i = 0; i < directions; ++i) {
            const Vec3 down(polar(2e-3, 2 * pi * (i + 0.5) / directions), -1);
            const Vec3 point = part.pose.point(solid.support(part.pose.inverse().direction(down)));
            if (point.z < floor + sole)
                points.emplace_back(point);
        }
}

void measureMargin(Balance& balance) {
    const Vec2 below(balance.centre);
    bool inside = balance.base.size() > 2;
    Millimetres nearest = infinity;
    for (std::size_t i = 0; i < balance.base.size(); ++i) {
        const Vec2& from = balance.base[i];
        const Vec2 side = balance.base[(i + 1) % balance.base.size()] - from;
        const Vec2 foot =
            from + side * std::clamp(glm::dot(below - from, side) / (glm::dot(side, side) + 1e-12), 0.0, 1.0);
        inside = inside && cross(side, below - from) >= 0;
        if (glm::distance(foot, below) < nearest) {
            nearest = glm::distance(foot, below);
            balance.edge = foot;
        }
    }
    balance.margin = inside ? nearest : -nearest;
}

} // namespace

std::optional<Balance> balanceOf(const Analysis& analysis, const PartPoses& shown) {
    const std::map<BodyIndex, Assembly> assemblies = assembliesIn(analysis, shown);
    if (assemblies.empty())
        return std::nullopt;
    // A load may be heavier than the crane that lifts it, but it is not larger.
    const Assembly& main =
        std::ranges::max_element(assemblies, {}, [](const auto& entry) { return entry.second.parts.size(); })->second;
    MassProperties total;
    for (const auto& [frame, assembly] : assemblies)
        if (&assembly == &main || (!assembly.grounded && assembly.lowest > main.lowest + sole))
            total += assembly.mass;
    Contour points;
    for (const PlacedPart& part : main.parts)
        if (part.bounds.min.z < main.lowest + sole)
            addFootprint(part, main.lowest, points);
    if (points.empty() || total.mass <= Grams(0))
        return std::nullopt;
    Balance balance{total.mass, total.centre, main.grounded, main.lowest, convexHull(points)};
    if (balance.base.empty())
        balance.base = {points.front()};
    measureMargin(balance);
    return balance;
}

} // namespace trunnion::explanation
