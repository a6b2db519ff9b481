#include "core/snapping/placement.h"

#include "core/assembly/moulded/press_fits.h"
#include "core/assembly/overlap.h"
#include "core/operations/workpiece.h"
#include "core/snapping/floor.h"
#include "core/snapping/pairings.h"
#include "core/snapping/pressed_pairings.h"
#include "core/snapping/resting.h"

#include <set>

namespace trunnion {
namespace {

constexpr std::size_t quickParts = 200;

bool leadsWith(const Cargo& cargo, const std::function<bool(SocketType)>& kind) {
    return !cargo.freeSockets().empty() && kind(cargo.parts()[cargo.freeSockets().front()].type);
}

/// A rod is a thin thing to point at, so one that the ray passes close to counts, unless something hides it.
std::optional<PartHit> nearMissOfRod(const Layout& layout, const Cargo& cargo, const Ray& ray, Millimetres slack,
                                     Millimetres before) {
    std::optional<PartHit> nearest;
    for (const PartIndex index : layout.along(ray, slack)) {
        const PlacedPart& part = layout[index];
        if (part.hidden || cargo.carries(index) || part.definition->sockets.empty() ||
            !isAxle(part.definition->sockets.front().type))
            continue;
        const Socket& shank = part.definition->sockets.front();
        const Ray axis = part.axisOf(shank);
        const Vec3 point = axis.at(std::clamp(closestAlong(axis, ray).value_or(0), 0.0, shank.length));
        if (const Millimetres distance = ray.along(point);
            ray.distanceTo(point) < shank.radius + slack && distance < before) {
            before = distance;
            nearest = PartHit{index, point, -ray.direction, distance};
        }
    }
    return nearest;
}

Variants pairWithHole(const Snap& snap, SocketRef hole) {
    if (leadsWith(snap.cargo, isPin))
        return insertedInHole(snap, hole);
    if (const auto pin = snap.occupant(hole))
        return isAxle(snap.layout[*pin].type) ? threadedOnRod(snap, *pin) : stackedOnBolt(snap, pin->part);
    const bool pivots = mayBePivoted(snap.cargo);
    const std::size_t way = snap.chosen(snap.cargo.freeSockets().size() + (pivots ? 1 : 0));
    if (pivots && way == 1)
        return pivotedInHole(snap, hole);
    return leadsWith(snap.cargo, isBore) && way == 0 ? centredOverHole(snap, hole) : boltedToHole(snap, hole);
}

Variants pairWith(const Snap& snap, PartIndex part) {
    const PartDefinition& definition = *snap.layout[part].definition;
    if (snap.cargo.freeSockets().empty() || definition.sockets.empty())
        return {};
    if (isMoulded(definition) && isMoulded(*snap.cargo.held().definition))
        return pressedTogether(snap, part);
    if (const SocketRef pin{part, SocketIndex(0)}; isPin(snap.layout[pin].type)) {
        if (!leadsWith(snap.cargo, isPin))
            return definition.isBolt() ? stackedOnBolt(snap, part) : threadedOnRod(snap, pin);
        const std::vector<Engagement> holes = holesOn(snap.layout, pin);
        return holes.empty() ? Variants() : insertedInHole(snap, holes.front().hole);
    }
    // A pulley's last socket is its rim, which takes a tyre. An eccentric's takes its strap.
    if (const SocketRef rim{part, SocketIndex(definition.sockets.size() - 1)};
        isPin(snap.layout[rim].type) && accepts(snap.cargo.parts()[snap.cargo.freeSockets().front()], snap.layout[rim]))
        return threadedOnRod(snap, rim);
    for (const auto pair : {meshedWithGear, restingOnRatchet, coupledToYoke})
        if (Variants variants = pair(snap, part); !variants.empty())
            return variants;
    const auto hole = nearestHole(snap.layout, part, snap.point);
    const Millimetres reach = factsOf(definition.system).pitch + snap.layout[*hole].travel;
    return snap.layout.axisOf(*hole).distanceTo(snap.point) <= reach ? pairWithHole(snap, *hole) : Variants();
}

std::optional<Text> collisionOf(const Layout& layout, const Cargo& cargo, const Placement& placement,
                                const std::vector<PlacedPart>& parts, const std::vector<PlacedPart>& bolts) {
    const auto stays = [&](PartIndex part) {
        return !cargo.carries(part) &&
               std::ranges::find(placement.shifted, part, &PartPose::part) == placement.shifted.end() &&
               std::ranges::find(placement.bolts, part, &PlannedBolt::replaces) == placement.bolts.end();
    };
    for (const PlacedPart& part : parts)
        if (const auto other = firstOverlap(layout, part, stays))
            return Text::tr("Collides with %1").arg(layout[*other].label());
    for (const PlacedPart& bolt : bolts) {
        const auto own = std::ranges::find_if(parts, [&](const PlacedPart& part) { return overlap(bolt, part); });
        const auto other = firstOverlap(layout, bolt, stays);
        if (other || own != parts.end())
            return Text::tr("No room for the bolt: it would hit %1").arg(other ? layout[*other].label() : own->label());
    }
    return std::nullopt;
}

/// The target's assembly, and those that the cargo's rod joins to it.
std::set<PartIndex> liftedWith(const Layout& layout, const Cargo& cargo, const Placement& placement) {
    PartIndices joined{placement.target->part};
    if (leadsWith(cargo, isAxle)) {
        const SocketRef rod = cargo.freeSockets().front();
        PlacedPart placed = cargo.parts()[rod.part];
        placed.moveTo(placement.motion * placed.pose);
        for (const Engagement& engagement : holesOn(layout, placed, rod))
            joined.push_back(engagement.hole.part);
    }
    std::set<PartIndex> lifted;
    for (const PartIndex part : joined)
        if (const auto assembly = lifted.contains(part) ? std::nullopt : liftable(layout, part))
            lifted.insert(assembly->begin(), assembly->end());
    return lifted;
}

} // namespace

void findFault(const Document& document, const Cargo& cargo, Placement& placement, Scrutiny scrutiny) {
    // Scene items may stand in the floor, in each other and around a model.
    if (placement.fault || cargo.held().definition->item)
        return;
    const Layout& layout = document.layout();
    std::vector<PlacedPart> parts;
    for (std::size_t i = 0; i < cargo.parts().size() && (scrutiny == Scrutiny::Whole || i < quickParts); ++i) {
        parts.push_back(cargo.parts()[PartIndex(i)]);
        parts.back().moveTo(placement.motion * parts.back().pose);
    }
    if (placement.grip) {
        const std::array stack{Engagement{.span = {0, *placement.grip}}};
        parts.front().definition = &document.catalog().fitted(*parts.front().definition, seating(parts.front(), stack));
    }
    for (const auto& [part, pose] : placement.shifted) {
        parts.push_back(layout[part]);
        parts.back().moveTo(pose);
    }
    std::vector<PlacedPart> bolts;
    Millimetres lowest = placement.motion.position.z - cargo.reach(glm::conjugate(placement.motion.rotation) * -zAxis);
    for (const PlannedBolt& planned : placement.bolts) {
        bolts.push_back(planned.preview(document));
        lowest = std::min(lowest, bolts.back().exactBounds().min.z);
    }
    placement.fault = collisionOf(layout, cargo, placement, parts, bolts);
    const Millimetres depth = depthBelowFloor(layout, lowest);
    if (placement.fault || depth == 0)
        return;
    if (placement.target && liftable(layout, placement.target->part))
        placement.lift = depth;
    else
        placement.fault = throughTheFloor();
}

Placement snapCargo(const Document& document, const Cargo& cargo, const Ray& ray, Millimetres slack,
                    const SnapSettings& settings) {
    const Layout& layout = document.layout();
    if (cargo.held().definition->item)
        return slidOverGround(cargo, settings, ray);
    auto hit =
        pick(layout, ray, [&](PartIndex part) { return !cargo.carries(part) && layout[part].definition->tangible; });
    if (leadsWith(cargo, isBore))
        if (const auto rod = nearMissOfRod(layout, cargo, ray, slack, hit ? hit->distance : infinity))
            hit = rod;

    Variants variants = hit ? pairWith({layout, cargo, settings, ray, hit->point}, hit->part) : Variants();
    if (variants.empty())
        variants = {hit ? restingOn(layout, cargo, settings, *hit) : restingOnFloor(cargo, settings, ray)};
    for (Placement& variant : variants) {
        findFault(document, cargo, variant);
        if (!variant.fault && variant.lift == 0)
            return variant;
    }
    return std::ranges::min(variants, {},
                            [](const Placement& variant) { return variant.fault ? infinity : variant.lift; });
}

Pose liftedMotion(const Placement& placement) {
    return Pose{zAxis * placement.lift} * placement.motion;
}

void fasten(const Bench& bench, Workpiece& work, const Cargo& cargo, const Placement& placement) {
    const Layout& layout = bench.layout();
    const Pose lift{zAxis * placement.lift};
    PartPoses poses = placement.shifted;
    if (placement.lift > 0) {
        for (const PartIndex part : liftedWith(layout, cargo, placement))
            if (!cargo.carries(part) && std::ranges::count(placement.shifted, part, &PartPose::part) == 0)
                poses.push_back({part, layout[part].pose});
        for (PartPose& lifted : poses)
            lifted.pose = lift * lifted.pose;
    }
    if (!poses.empty())
        work.pose(poses);
    for (PlannedBolt planned : placement.bolts) {
        planned.stack.line.origin += lift.position;
        fasten(bench, work, planned);
    }
}

} // namespace trunnion
