#include "core/assembly/yokes.h"

#include "core/assembly/connections.h"

namespace trunnion {

const Socket* yokeOf(const PartDefinition& part) {
    return !part.sockets.empty() && part.sockets.back().type == SocketType::Yoke ? &part.sockets.back() : nullptr;
}

bool areCoupled(const PlacedPart& one, const PlacedPart& other) {
    constexpr double sharpestBendCosine = 0.64;
    const Socket* ours = yokeOf(*one.definition);
    const Socket* theirs = yokeOf(*other.definition);
    if (ours == nullptr || theirs == nullptr)
        return false;
    const Ray axis = one.axisOf(*ours);
    const Ray facing = other.axisOf(*theirs);
    return glm::distance(axis.origin, facing.origin) <= std::max({axisTolerance, ours->play, theirs->play}) &&
           -glm::dot(axis.direction, facing.direction) > sharpestBendCosine &&
           std::abs(glm::dot(one.pose.direction(ours->across), other.pose.direction(theirs->across))) < 0.055;
}

std::optional<PartIndex> otherYoke(const Layout& layout, PartIndex yoke) {
    if (yokeOf(*layout[yoke].definition) != nullptr)
        for (const PartIndex other : layout.near(layout[yoke].bounds))
            if (areCoupled(layout[yoke], layout[other]))
                return other;
    return std::nullopt;
}

void addUniversalJoints(const Layout& layout, const PartIndices& ordered, Structure& structure) {
    for (const PartIndex yoke : ordered) {
        const auto other = otherYoke(layout, yoke);
        if (!other || layout[*other].order < layout[yoke].order || structure.bodyOf(*other) == BodyIndex::None ||
            structure.bodyOf(*other) == structure.bodyOf(yoke))
            continue;
        const Socket& cross = *yokeOf(*layout[yoke].definition);
        const Vec3 pivot = layout[yoke].pose.direction(cross.across);
        const Vec3 theirs = layout[*other].pose.direction(yokeOf(*layout[*other].definition)->across);
        structure.joints.push_back({.kind = JointKind::Universal,
                                    .first = structure.bodyOf(yoke),
                                    .second = structure.bodyOf(*other),
                                    .pin = yoke,
                                    .firstPart = yoke,
                                    .secondPart = *other,
                                    .owner = yoke,
                                    .axis = {layout[yoke].pose.point(cross.origin), pivot},
                                    .pinRadius = cross.radius,
                                    .stops = {},
                                    .across = frameFrom(pivot, theirs) * xAxis});
    }
}

} // namespace trunnion
