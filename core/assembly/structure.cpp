#include "core/assembly/structure.h"

#include "core/assembly/connections.h"
#include "core/assembly/gearing.h"
#include "core/assembly/heaps.h"
#include "core/assembly/moulded/fit_joints.h"
#include "core/assembly/moulded/moulded_structure.h"
#include "core/assembly/moulded/press_fits.h"
#include "core/assembly/moulded/rough_gears.h"
#include "core/assembly/ratchets.h"
#include "core/assembly/routes.h"
#include "core/assembly/sliding.h"
#include "core/assembly/yokes.h"
#include "core/model/node_properties.h"

#include <boost/pending/disjoint_sets.hpp>

namespace trunnion {
namespace {

using PinHoles = std::vector<Engagement>;

std::vector<PinHoles> engagedPins(const Layout& layout, const PartIndices& parts, const Pairs& pairs) {
    std::vector<bool> included(layout.slotCount());
    for (const PartIndex part : parts)
        included[slot(part)] = true;
    std::vector<PinHoles> pins;
    for (const PartIndex part : parts) {
        if (isMoulded(*layout[part].definition))
            continue;
        const std::vector<Socket>& sockets = layout[part].definition->sockets;
        for (std::uint32_t i = 0; i < sockets.size(); ++i) {
            if (!isPin(sockets[i].type))
                continue;
            PinHoles holes = holesOn(layout, {part, SocketIndex(i)});
            std::erase_if(holes, [&](const Engagement& hole) { return !included[slot(hole.hole.part)]; });
            pairs.release(holes);
            if (!holes.empty())
                pins.push_back(std::move(holes));
        }
    }
    return pins;
}

/// The pin that a pawl turns on and, if that is a bolt, the part that it is pivoted to.
PartIndices holdersOfPawl(const Layout& layout, PartIndex pawl) {
    PartIndices holders;
    for (const Engagement& pivot : pinsIn(layout, pawl)) {
        holders.push_back(pivot.pin.part);
        const PinHoles holes = holesOn(layout, pivot.pin);
        if (layout[pivot.pin].type == SocketType::Bolt && holes.size() > 1 && holes.front().hole.part == pawl)
            holders.push_back(holes[1].hole.part);
    }
    return holders;
}

void gatherBodies(const Layout& layout, const PartIndices& parts, const std::vector<PinHoles>& pins,
                  Structure& structure) {
    const std::size_t world = layout.slotCount();
    boost::disjoint_sets_with_storage<> sets(world + 1);
    for (const PartIndex part : parts)
        if (layout[part].grounded)
            sets.union_set(slot(part), world);
    for (const PinHoles& holes : pins) {
        const Engagement& seat = seatAmong(layout, holes);
        for (const Engagement& hole : holes)
            if (isRigid(layout, hole, &hole == &seat))
                sets.union_set(slot(hole.pin.part), slot(hole.hole.part));
    }
    for (const Ratchet& ratchet : structure.ratchets)
        for (const PartIndex holder : holdersOfPawl(layout, ratchet.pawl))
            sets.union_set(slot(ratchet.pawl), slot(holder));

    structure.bodyOfSlot.assign(world, BodyIndex::None);
    std::vector<BodyIndex> bodyOfSet(world + 1, BodyIndex::None);
    for (const PartIndex part : parts) {
        const std::size_t set = sets.find_set(slot(part));
        if (bodyOfSet[set] == BodyIndex::None) {
            bodyOfSet[set] = BodyIndex(structure.bodies.size());
            structure.bodies.push_back({.grounded = set == sets.find_set(world)});
        }
        structure.bodyOfSlot[slot(part)] = bodyOfSet[set];
        structure.bodies[slot(bodyOfSet[set])].parts.push_back(part);
    }
}

/// Each is a body of its own, unless it is grounded.
void addUnjoined(const Layout& layout, const PartIndices& parts, Structure& structure) {
    std::vector<Body>& bodies = structure.bodies;
    const auto ground = std::ranges::find_if(bodies, &Body::grounded) - bodies.begin();
    if (ground == std::ssize(bodies) &&
        std::ranges::any_of(parts, [&](PartIndex part) { return layout[part].grounded; }))
        bodies.push_back({.grounded = true});
    for (const PartIndex part : parts) {
        const auto body = BodyIndex(layout[part].grounded ? ground : std::ssize(bodies));
        if (!layout[part].grounded)
            bodies.emplace_back();
        bodies[slot(body)].parts.push_back(part);
        structure.bodyOfSlot[slot(part)] = body;
    }
}

enum class Towards { Start, End };

/// How far each body on a rod can slide towards one end, pushing its neighbours before it, until one is fixed to the
/// rod.
std::unordered_map<BodyIndex, Millimetres> slack(const Structure& structure, const PinHoles& holes, Towards end) {
    std::unordered_map<BodyIndex, Millimetres> room;
    for (const Engagement& hole : holes)
        room[structure.bodyOf(hole.hole.part)] = infinity;
    room[structure.bodyOf(holes.front().pin.part)] = 0;
    for (bool tightened = true; tightened;) {
        tightened = false;
        for (std::size_t step = 1; step < holes.size(); ++step) {
            const std::size_t upper = end == Towards::Start ? step : holes.size() - step;
            const Millimetres gap = std::max(holes[upper].span.from - holes[upper - 1].span.to, 0.0);
            const Engagement& pusher = holes[end == Towards::Start ? upper : upper - 1];
            const Engagement& pushed = holes[end == Towards::Start ? upper - 1 : upper];
            const Millimetres allowed = gap + room[structure.bodyOf(pushed.hole.part)];
            if (Millimetres& own = room[structure.bodyOf(pusher.hole.part)]; allowed < own) {
                own = allowed;
                tightened = true;
            }
        }
    }
    return room;
}

/// A motor holds its rod lengthwise.
bool isMotorOutput(const Layout& layout, SocketRef hole) {
    const auto& motor = layout[hole.part].definition->motor;
    return motor && motor->output == hole.socket;
}

/// Nothing when the joint has been freed.
std::optional<JointKind> kindOf(const Layout& layout, const Engagement& hole, const Span& stops) {
    if (const JointOverride forced = overrideAt(layout, hole);
        forced != JointOverride::None && forced != JointOverride::Fixed)
        return kindForcedBy(forced);
    if (isMotorOutput(layout, hole.hole))
        return JointKind::Hinge;
    const SocketType pin = layout[hole.pin].type;
    if (pin == SocketType::KeyedShaft && layout[hole.hole].type == SocketType::KeyedBore)
        return JointKind::Slider;
    if (pin == SocketType::ScrewedRod && layout[hole.hole].type == SocketType::Thread)
        return JointKind::Screw;
    if (isGuide(layout[hole.hole]))
        return JointKind::Slot;
    return !isAxle(pin) || stops.length() < ignoredFloat ? JointKind::Hinge : JointKind::Cylindrical;
}

/// Of several holes of one body on one pin, the one that leaves it least freedom decides the joint.
int strictnessOf(const Layout& layout, SocketRef ref) {
    if (isMotorOutput(layout, ref))
        return 3;
    const Socket& hole = layout[ref];
    return hole.type == SocketType::KeyedBore || hole.type == SocketType::Thread ? 2 : isGuide(hole) ? 0 : 1;
}

/// Gives a joint the direction of its slot, and the room that the pin has in it.
void measureSlot(const Layout& layout, SocketRef slot, Joint& joint) {
    joint.across = layout[slot.part].pose.direction(layout[slot].across);
    const Millimetres offset = glm::dot(joint.axis.origin - layout.axisOf(slot).origin, joint.across);
    joint.travel = {std::min(-layout[slot].travel - offset, 0.0), std::max(layout[slot].travel - offset, 0.0)};
}

void addJoints(const Layout& layout, const PinHoles& holes, Structure& structure) {
    const SocketRef pin = holes.front().pin;
    const BodyIndex carrier = structure.bodyOf(pin.part);
    // Each other body's first hole, stretched over all its holes.
    PinHoles riders;
    for (const Engagement& hole : holes) {
        const BodyIndex body = structure.bodyOf(hole.hole.part);
        const auto known =
            std::ranges::find(riders, body, [&](const Engagement& rider) { return structure.bodyOf(rider.hole.part); });
        if (known == riders.end() && body != carrier)
            riders.push_back(hole);
        else if (known != riders.end()) {
            const Span span{known->span.from, hole.span.to};
            if (strictnessOf(layout, hole.hole) > strictnessOf(layout, known->hole))
                *known = hole;
            known->span = span;
        }
    }
    if (riders.empty())
        return;

    const bool isBolt = layout[pin].type == SocketType::Bolt;
    const Ray axis = layout.axisOf(pin);
    const SocketRef reference = isBolt ? seatAmong(layout, holes).hole : pin;
    const auto back = slack(structure, holes, Towards::Start);
    const auto forth = slack(structure, holes, Towards::End);
    for (const Engagement& rider : riders) {
        const BodyIndex body = structure.bodyOf(rider.hole.part);
        const Span stops{-back.at(body), forth.at(body)};
        const auto kind = kindOf(layout, rider, stops);
        if (!kind)
            continue;
        const PartIndex owner = ownerOf(layout, rider);
        const Properties& settings = layout[owner].node->properties;
        structure.joints.push_back({.kind = *kind,
                                    .first = carrier,
                                    .second = body,
                                    .pin = pin.part,
                                    .firstPart = reference.part,
                                    .secondPart = rider.hole.part,
                                    .owner = owner,
                                    .axis = {axis.at(rider.span.middle()), axis.direction},
                                    .pinRadius = layout[pin].radius,
                                    .angle = angleAbout(axis.direction, layout.frameOf(reference).direction(xAxis),
                                                        layout.frameOf(rider.hole).direction(xAxis)),
                                    .lowest = settings.find(property::limitMin),
                                    .highest = settings.find(property::limitMax),
                                    .stops = stops,
                                    .reach = {-rider.span.to, layout[pin].length - rider.span.from},
                                    .lead = *kind == JointKind::Screw ? layout[pin].lead : 0});
        if (*kind == JointKind::Slot)
            measureSlot(layout, rider.hole, structure.joints.back());
    }
}

} // namespace

Structure deriveStructure(const Layout& layout) {
    return deriveStructure(layout, layout.all());
}

Structure deriveStructure(const Layout& layout, std::span<const PartIndex> parts) {
    PartIndices withFlexibles(parts.begin(), parts.end());
    std::ranges::sort(withFlexibles, {}, [&](PartIndex part) { return layout[part].order; });
    PartIndices ordered = withFlexibles;
    std::erase_if(ordered, [&](PartIndex part) { return static_cast<bool>(layout[part].definition->route); });
    const PartIndices heaped = removeHeaps(layout, ordered);
    const Pairs pairs(layout, ordered);
    const std::vector<PinHoles> pins = engagedPins(layout, ordered, pairs);

    Structure structure;
    structure.ratchets = ratchetsAmong(layout, ordered);
    gatherBodies(layout, ordered, pins, structure);
    addPressFits(layout, ordered, pairs, pins, structure);
    for (const PinHoles& holes : pins)
        addJoints(layout, holes, structure);
    addUniversalJoints(layout, ordered, structure);
    addMeshes(layout, ordered, structure);
    allowForRoughGears(layout, ordered, structure);
    for (std::vector<GearMesh>* meshes : {&structure.meshes, &structure.idleMeshes})
        std::erase_if(*meshes, [&](const GearMesh& mesh) { return pairs.areFreed(mesh.first, mesh.second); });
    addUnjoined(layout, heaped, structure);
    addRigging(layout, withFlexibles, structure);
    return structure;
}

} // namespace trunnion
