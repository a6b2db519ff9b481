#include "core/assembly/gearing.h"
#include "core/assembly/ratchets.h"
#include "core/assembly/yokes.h"
#include "core/snapping/pairings.h"

namespace trunnion {
namespace {

/// The motions that put the cargo's pawl on `pivot`, level with the wheel and with its tip among the teeth.
std::vector<Pose> pawlMotions(const Snap& snap, const Ray& pivot, const PlacedPart& wheel) {
    const SocketRef own = snap.cargo.freeSockets().front();
    const GearTeeth* nose = teethOfKind(*snap.cargo.parts()[own.part].definition, GearKind::Pawl);
    const GearTeeth* teeth = teethOfKind(*wheel.definition, GearKind::Ratchet);
    std::vector<Pose> motions;
    if (nose == nullptr || teeth == nullptr)
        return motions;
    const Vec3 centre = (wheel.pose * teeth->frame).point(zAxis * teeth->face.middle());
    const Vec3 towards = centre - pivot.at(pivot.along(centre));
    for (const bool reversed : {false, true}) {
        Pose aimed = snap.seat(own, pivot, 0, towards, reversed);
        const Vec3 tip = (snap.moved(own.part, aimed).pose * nose->frame).point(zAxis * nose->face.middle());
        aimed = turnAbout(pivot, angleAbout(pivot.direction, tip - pivot.origin, towards)) *
                Pose{pivot.direction * (pivot.along(centre) - pivot.along(tip))} * aimed;
        // It falls in, nose first, until it meets the slope of a tooth.
        const Pose pose = snap.moved(own.part, aimed).pose;
        const double side = glm::dot(pose.direction(zAxis), pivot.direction) * nose->frame.position.y;
        for (int step = 360; step > 0; --step) {
            const Pose motion = turnAbout(pivot, Degrees(step * (side < 0 ? 0.25 : -0.25))) * aimed;
            const PlacedPart pawl = snap.moved(own.part, motion);
            const auto ratchet = ratchetOf(pawl, wheel);
            if (ratchet &&
                ratchet->axis.distanceTo(pawl.pose.point(nose->frame.position)) <=
                    teeth->pitchRadius() + teeth->module * (ratchet->backlash.value * teeth->count / 180 - 1)) {
                motions.push_back(motion);
                break;
            }
        }
    }
    return motions;
}

void addPawlOn(const Snap& snap, SocketRef axle, const PlacedPart& wheel, Variants& variants) {
    const bool isRod = isPin(snap.layout[axle].type);
    for (const Pose& motion : pawlMotions(snap, snap.layout.axisOf(axle), wheel)) {
        const auto bolt = isRod ? std::nullopt : snap.pivotFor(axle, motion);
        if (isRod ? snap.staysOn(axle, snap.cargo.freeSockets().front(), motion) : bolt.has_value())
            variants.push_back({.motion = motion,
                                .bolts = bolt ? std::vector{*bolt} : std::vector<PlannedBolt>(),
                                .target = axle,
                                .description = Text::tr("Resting on the ratchet")});
    }
}

Millimetres lengthOfPawl(const Snap& snap) {
    const GearTeeth* nose = teethOfKind(*snap.cargo.held().definition, GearKind::Pawl);
    return nose == nullptr ? 0 : glm::length(nose->frame.position);
}

/// The motion that puts the cargo's cross at the origin of `axis`, with its fork that way and pivoted along `across`.
Pose yokeMotion(const Snap& snap, const Ray& axis, const Vec3& across) {
    const Socket& cross = *yokeOf(*snap.cargo.held().definition);
    return Pose{axis.origin, frameFrom(axis.direction, across)} *
           (snap.cargo.held().pose * Pose{cross.origin, frameFrom(cross.axis, cross.across)}).inverse();
}

} // namespace

Variants restingOnRatchet(const Snap& snap, PartIndex wheel) {
    constexpr std::size_t enough = 8;
    Variants variants;
    const GearTeeth* teeth = teethOfKind(*snap.layout[wheel].definition, GearKind::Ratchet);
    const Millimetres length = lengthOfPawl(snap);
    if (teeth == nullptr || length == 0)
        return variants;
    const Vec3 centre = snap.layout[wheel].pose.point(teeth->frame.position);
    for (const SocketRef axle : snap.axlesAround(wheel, length)) {
        const Millimetres distance = snap.layout.axisOf(axle).distanceTo(centre);
        if (distance > length && distance < length + teeth->pitchRadius() && variants.size() < enough)
            addPawlOn(snap, axle, snap.layout[wheel], variants);
    }
    return variants;
}

Variants pawlOnRod(const Snap& snap, SocketRef rod) {
    Variants variants;
    if (const Millimetres length = lengthOfPawl(snap); length > 0)
        for (const PartIndex wheel : snap.layout.near(snap.layout[rod.part].bounds.grown(length)))
            addPawlOn(snap, rod, snap.layout[wheel], variants);
    return variants;
}

Variants coupledToYoke(const Snap& snap, PartIndex yoke) {
    const PlacedPart& mate = snap.layout[yoke];
    const Socket* theirs = yokeOf(*mate.definition);
    if (theirs == nullptr || yokeOf(*snap.cargo.held().definition) == nullptr)
        return {};
    const Ray axis = mate.axisOf(*theirs);
    const Vec3 pivot = mate.pose.direction(theirs->across);
    const Vec3 across = glm::cross(axis.direction, pivot);
    const Degrees bend(std::remainder(snap.settings.turn.value, 90));
    const Pose motion = turnAbout({axis.origin, snap.chosen(2) == 0 ? pivot : across}, bend) *
                        yokeMotion(snap, {axis.origin, -axis.direction}, across);
    return {{.motion = motion,
             .target = SocketRef{yoke, SocketIndex(0)},
             .description = Text::tr("Coupled, bent by %1°").arg(std::abs(bend.value))}};
}

Variants yokeOnRod(const Snap& snap, SocketRef rod) {
    const Socket* cross = yokeOf(*snap.cargo.held().definition);
    if (cross == nullptr)
        return {};
    const SocketRef bore = snap.cargo.freeSockets().front();
    const Ray shaft = snap.layout.axisOf(rod);
    const bool atStart = shaft.along(snap.point) < snap.layout[rod].length / 2;
    const Ray end =
        atStart ? Ray{shaft.origin, -shaft.direction} : Ray{shaft.at(snap.layout[rod].length), shaft.direction};
    const Millimetres overhang = glm::length(cross->origin) - snap.cargo.parts()[bore].length;
    const Vec3 keyed = snap.keyedDirection(bore, rod, end.direction, false);

    Variants variants;
    const auto offer = [&](const Vec3& centre, const Vec3& across, Text description) {
        const Pose motion = yokeMotion(snap, {centre, end.direction}, across);
        if (end.along(centre) > overhang - 1 && snap.staysOn(rod, bore, motion))
            variants.push_back({.motion = motion, .target = rod, .description = std::move(description)});
    };
    const PartIndices near = snap.layout.near(Box{end.at(overhang), end.at(overhang)}.grown(4 * overhang));
    for (const PartIndex other : near)
        if (const Socket* theirs = yokeOf(*snap.layout[other].definition); theirs && !snap.cargo.carries(other))
            offer(snap.layout[other].pose.point(theirs->origin),
                  glm::cross(end.direction, snap.layout[other].pose.direction(theirs->across)), Text::tr("Coupled"));
    for (const PartIndex other : near)
        for (const Socket& socket : snap.layout[other].definition->sockets) {
            const Ray theirs = snap.layout[other].axisOf(socket);
            const auto corner = isAxle(socket.type) ? closestAlong(end, theirs) : std::nullopt;
            if (corner && theirs.distanceTo(end.at(*corner)) < axisTolerance)
                offer(end.at(*corner), keyed, Text::tr("Where the two rods meet"));
        }
    offer(end.at(overhang), keyed, Text::tr("On the end of the rod"));
    return variants;
}

} // namespace trunnion
