#include "core/assembly/overlap.h"

#include "core/assembly/connections.h"
#include "core/assembly/meeting.h"
#include "core/assembly/moulded/press_fits.h"
#include "core/assembly/ratchets.h"
#include "core/assembly/yokes.h"
#include "core/collision/intersection.h"

namespace trunnion {
namespace {

/// Parts that reach into each other by less than this only touch.
constexpr Millimetres touching = 0.05;

bool passesThrough(const PlacedPart& pinPart, const PlacedPart& holePart) {
    for (const Socket& pin : pinPart.definition->sockets) {
        if (!isPin(pin.type))
            continue;
        const Ray axis = pinPart.axisOf(pin);
        for (const Socket& hole : holePart.definition->sockets)
            if (!isPin(hole.type) && pin.radius <= hole.radius + hole.tolerance &&
                spanOnLine(axis, holePart.pose, hole))
                return true;
    }
    return false;
}

/// Teeth pass between each other unless they jam. The hub of a bevel also stands within the round of its mate's teeth.
bool interleave(const PlacedPart& first, const PlacedPart& second, bool bothTeeth) {
    if (const auto meeting = meetingOf(first, second))
        return meeting->clears() && (bothTeeth || (meeting->mesh.kind == MeshKind::Bevel && meeting->miss() < 2));
    return bothTeeth && (ratchetOf(first, second) || ratchetOf(second, first) || areCoupled(first, second));
}

} // namespace

bool fitTogether(const PlacedPart& first, const Solid& ofFirst, const PlacedPart& second, const Solid& ofSecond) {
    if ((ofFirst.role == SolidRole::Teeth || ofSecond.role == SolidRole::Teeth) &&
        interleave(first, second, ofFirst.role == ofSecond.role))
        return true;
    return (ofFirst.role == SolidRole::Shank && passesThrough(first, second)) ||
           (ofSecond.role == SolidRole::Shank && passesThrough(second, first));
}

bool overlap(const PlacedPart& first, const PlacedPart& second) {
    // Walls stand in floors, and in each other.
    if (!first.definition->tangible || !second.definition->tangible ||
        (first.definition->item && second.definition->item))
        return false;
    if (!first.bounds.grown(-touching).intersects(second.bounds))
        return false;
    if (isMoulded(*first.definition) && isMoulded(*second.definition))
        return mouldingsClash(first, second);
    for (const Solid& ours : first.definition->solids) {
        if (!ours.bounds(first.pose).grown(-touching).intersects(second.bounds))
            continue;
        for (const Solid& theirs : second.definition->solids)
            if (!fitTogether(first, ours, second, theirs) && intersect(ours, first.pose, theirs, second.pose, touching))
                return true;
    }
    return false;
}

std::optional<PartIndex> firstOverlap(const Layout& layout, const PlacedPart& part, const PartFilter& wanted) {
    for (const PartIndex other : layout.near(part.bounds))
        if (&layout[other] != &part && (!wanted || wanted(other)) && overlap(part, layout[other]))
            return other;
    return std::nullopt;
}

} // namespace trunnion
