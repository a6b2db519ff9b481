#include "core/steps/access.h"

#include "core/assembly/overlap.h"
#include "core/collision/intersection.h"

namespace trunnion::steps {
namespace {

/// Parts that brush each other by less than this still slide past.
constexpr Millimetres brushing = 0.3;
/// Enough to come out from behind a flange.
constexpr Millimetres sidestep = 1.25 * halfInch;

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

/// The boxes around short legs of a slanting journey hold far less than the one around all of it.
int legsOf(const Vec3& travel) {
    constexpr Millimetres widestLeg = 300;
    std::array spans{std::abs(travel.x), std::abs(travel.y), std::abs(travel.z)};
    std::ranges::sort(spans);
    return 1 + static_cast<int>(std::min(spans[1] / widestLeg, 100.0));
}

/// What the component meets as it moves by `travel`, having moved by `start` already.
std::optional<ComponentIndex> obstacleAlong(const Kit& kit, ComponentIndex component, const Vec3& start,
                                            const Vec3& travel, const std::function<bool(ComponentIndex)>& stays) {
    const int legs = legsOf(travel);
    const Vec3 step = travel / static_cast<double>(legs);
    for (const PartIndex index : kit.components[component].parts) {
        PlacedPart part = kit.layout[index];
        part.moveTo(Pose{start} * part.pose);
        for (int leg = 0; leg < legs; ++leg)
            for (const PartIndex other :
                 kit.layout.near(swept(part.bounds, step).moved({step * static_cast<double>(leg)})))
                if (const ComponentIndex theirs = kit.componentOf(other); theirs != component && stays(theirs) &&
                                                                          kit.layout[other].definition->tangible &&
                                                                          strikes(part, travel, kit.layout[other]))
                    return theirs;
    }
    return std::nullopt;
}

/// Whether one of the ways is clear for good. Those that are not add to `obstacles`.
bool escapes(const Kit& kit, ComponentIndex component, const Vec3& start, std::span<const Vec3> ways,
             const std::function<bool(ComponentIndex)>& stays, Components& obstacles) {
    const Millimetres clear = glm::length(kit.layout.bounds().size());
    return std::ranges::any_of(ways, [&](const Vec3& way) {
        const std::optional<ComponentIndex> obstacle = obstacleAlong(kit, component, start, way * clear, stays);
        if (obstacle)
            obstacles.push_back(*obstacle);
        return !obstacle;
    });
}

/// A bolt only needs room to leave its holes, and none at all if what it joins leaves with it. A long stack is
/// built up on its bolt, which is in early.
Components obstaclesToBolt(const Kit& kit, const Joins& joins, ComponentIndex bolt,
                           const std::function<bool(ComponentIndex)>& stays) {
    constexpr std::size_t longStack = 4;
    if (joins.joined.size() >= longStack || (joins.joined.size() > 1 && std::ranges::none_of(joins.joined, stays)))
        return {};
    const PlacedPart& part = kit.partOf(bolt);
    const Socket& shank = part.definition->sockets.front();
    const auto obstacle =
        obstacleAlong(kit, bolt, Vec3(0), -part.axisOf(shank).direction * shank.length, [&](ComponentIndex other) {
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

    if (!guides.empty()) {
        const std::array ways{guides.front().axis, -guides.front().axis};
        return escapes(kit, component, Vec3(0), ways, stays, obstacles) ? Components() : obstacles;
    }

    const Mat3 axes = glm::mat3_cast(kit.partOf(component).pose.rotation);
    const std::array ways{zAxis, -zAxis, axes[2], -axes[2], axes[1], -axes[1], axes[0], -axes[0]};
    if (escapes(kit, component, Vec3(0), ways, stays, obstacles))
        return {};
    for (const Vec3& way : std::span(ways).subspan(2)) {
        if (const auto obstacle = obstacleAlong(kit, component, Vec3(0), way * sidestep, stays))
            obstacles.push_back(*obstacle);
        else if (escapes(kit, component, way * sidestep, ways, stays, obstacles))
            return {};
    }
    return obstacles;
}

} // namespace trunnion::steps
