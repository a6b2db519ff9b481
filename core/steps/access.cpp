#include "core/steps/access.h"

#include "core/assembly/overlap.h"
#include "core/collision/intersection.h"

namespace trunnion::steps {
namespace {

/// Parts that brush each other by less than this still slide past.
constexpr Millimetres brushing = 0.3;

bool strikes(const PlacedPart& moving, const Vec3& travel, const PlacedPart& still) {
    for (const Solid& ours : moving.definition->solids) {
        if (!swept(ours.bounds(moving.pose), travel).grown(-brushing).intersects(still.bounds))
            continue;
        // Solids that share space already, as meshing teeth do, are coarser than the real parts.
        for (const Solid& theirs : still.definition->solids)
            if (intersect(theirs, still.pose, ours, moving.pose, brushing, travel) &&
                !fitTogether(moving, ours, still, theirs) &&
                !intersect(theirs, still.pose, ours, moving.pose, brushing / 2))
                return true;
    }
    return false;
}

std::optional<ComponentIndex> obstacleAlong(const Kit& kit, ComponentIndex component, const Vec3& travel,
                                            const std::function<bool(ComponentIndex)>& stays) {
    for (const PartIndex part : kit.components[component].parts)
        for (const PartIndex other : kit.layout.near(swept(kit.layout[part].bounds, travel)))
            if (const ComponentIndex theirs = kit.componentOf(other);
                theirs != component && stays(theirs) && kit.layout[other].definition->tangible &&
                strikes(kit.layout[part], travel, kit.layout[other]))
                return theirs;
    return std::nullopt;
}

/// A bolt only needs room to leave its holes, and none at all if what it joins leaves with it.
Components obstaclesToBolt(const Kit& kit, const Joins& joins, ComponentIndex bolt,
                           const std::function<bool(ComponentIndex)>& stays) {
    if (joins.joined.size() > 1 && std::ranges::none_of(joins.joined, stays))
        return {};
    const PlacedPart& part = kit.partOf(bolt);
    const Socket& shank = part.definition->sockets.front();
    const auto obstacle =
        obstacleAlong(kit, bolt, -part.axisOf(shank).direction * shank.length, [&](ComponentIndex other) {
            return stays(other) && std::ranges::count(joins.joined, other) == 0;
        });
    return obstacle ? Components{*obstacle} : Components();
}

} // namespace

Components obstaclesTo(const Kit& kit, const Joinery& joinery, ComponentIndex component,
                       const std::function<bool(ComponentIndex)>& stays) {
    const Joins& joins = joinery[component];
    if (joins.role == Role::Bolt)
        return obstaclesToBolt(kit, joins, component, stays);

    std::vector<Link> guides;
    std::ranges::copy_if(joins.links, std::back_inserter(guides), [&](const Link& link) {
        return (link.hold == Hold::Pressed || link.hold == Hold::Threaded) && stays(link.other);
    });
    // Until the last of its guides has gone, losing one of them may open other ways.
    Components obstacles;
    for (const Link& guide : guides)
        obstacles.push_back(guide.other);
    const auto crosses = [&](const Link& guide) {
        return std::abs(glm::dot(guide.axis, guides.front().axis)) < 0.99 ||
               (joins.role == Role::Peg && guide.other != guides.front().other);
    };
    if (std::ranges::any_of(guides, crosses))
        return obstacles;

    const Pose& pose = kit.partOf(component).pose;
    const std::vector<Vec3> axes =
        guides.empty() ? std::vector{zAxis, pose.direction(zAxis), pose.direction(yAxis), pose.direction(xAxis)}
                       : std::vector{guides.front().axis};
    const Millimetres clear = glm::length(kit.layout.bounds().size());
    for (const Vec3& axis : axes)
        for (const Millimetres distance : {clear, -clear}) {
            const std::optional<ComponentIndex> obstacle = obstacleAlong(kit, component, axis * distance, stays);
            if (!obstacle)
                return {};
            obstacles.push_back(*obstacle);
        }
    return obstacles;
}

} // namespace trunnion::steps
