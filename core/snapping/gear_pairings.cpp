#include "core/assembly/gearing.h"
#include "core/assembly/meeting.h"
#include "core/snapping/shifting.h"

namespace trunnion {
namespace {

/// How far a gear on a crossing rod is fetched along it.
constexpr Millimetres farthestFetched = 60;

bool runAlike(const Vec3& a, const Vec3& b) {
    return std::abs(glm::dot(a, b)) > 0.998;
}

/// Turns the cargo's teeth between the mate's. On a keyed shaft it can turn only if the shaft does.
void bringIntoPhase(const Snap& snap, SocketRef own, const PlacedPart& mate, Placement& placement) {
    const Pose turn = motionIntoPhase(snap.moved(own.part, placement.motion), mate);
    if (placement.target && snap.cargo.parts()[own].flats > 0 && isPin(snap.layout[*placement.target].type)) {
        const PartPoses poses = shaftTurned(snap, *placement.target, turn);
        if (poses.empty())
            return;
        placement.shifted.insert(placement.shifted.end(), poses.begin(), poses.end());
    }
    placement.motion = turn * placement.motion;
}

Text meshText(const Meeting& meeting) {
    if (meeting.mesh.kind == MeshKind::Dog)
        return Text::tr("Dogs engaged");
    if (meeting.mesh.kind == MeshKind::Rack)
        return Text::tr("In mesh, %1 mm a turn")
            .arg(std::round(meeting.mesh.firstTeeth * meeting.mesh.toothPitch * 10) / 10);
    return Text::tr("In mesh, %1:%2").arg(meeting.teethOf(1)).arg(meeting.teethOf(0));
}

/// Adds the slides of the cargo's gear along its own axis that bring it into mesh: flush with either side of the mate.
void addMeshed(const Snap& snap, const Placement& placed, SocketRef own, PartIndex mate, Variants& variants) {
    const auto meeting = meetingOf(snap.moved(own.part, placed.motion), snap.layout[mate]);
    if (!meeting)
        return;
    const Vec3 axis = meeting->sideOf(0).axis.direction;
    const Span seat = meeting->seatOf(0);
    if (placed.target && !runAlike(axis, snap.layout.axisOf(*placed.target).direction))
        return;
    for (const Millimetres slide :
         std::abs(seat.length()) > 1e-6 ? std::vector{seat.from, seat.to} : std::vector{seat.from}) {
        Placement variant = placed;
        variant.motion = Pose{axis * slide} * placed.motion;
        variant.description = meshText(*meeting);
        const PlacedPart gear = snap.moved(own.part, variant.motion);
        PlacedPart meshing = snap.layout[mate];
        if (!areMeshed(gear, meshing)) {
            // Only a gear on a rod has a place of its own that the mate must come to.
            if (placed.target && isPin(snap.layout[*placed.target].type))
                variant.shifted = fetched(snap, gear, mate);
            if (variant.shifted.empty())
                continue;
            meshing.moveTo(variant.shifted.front().pose);
            variant.description = Text::tr("%1; %2 slides to meet it").arg(variant.description).arg(meshing.label());
        }
        bringIntoPhase(snap, own, meshing, variant);
        variants.push_back(std::move(variant));
    }
}

/// The frames in which teeth might mesh with a set of the mate's, on the pointer's side of it: beside it, inside it,
/// across it, round a corner and end to end.
std::vector<Pose> framesAround(const Snap& snap, const Pose& matePose, const GearTeeth& theirs, const GearTeeth& ours) {
    Pose frame = matePose * theirs.frame;
    const Vec3 pointed = frame.inverse().point(snap.point);
    const bool onRack = theirs.kind == GearKind::Rack;
    frame = frame * (onRack ? Pose{{std::round(pointed.x), 0, 0}, frameFrom(zAxis, yAxis)}
                            : Pose{Vec3(0), frameFrom(zAxis, pointed)});
    const Millimetres out = onRack ? 0 : theirs.pitchRadius();
    const Millimetres level = theirs.face.middle();
    if (ours.kind == GearKind::Rack) {
        const Vec3 along = theirs.kind == GearKind::Worm ? zAxis : yAxis;
        const Quat turn = frameFrom(glm::cross(along, -xAxis), along);
        const Vec3 middle((ours.count - 1) * ours.toothPitch() / 2, 0, ours.face.middle());
        return {frame * Pose{Vec3(out, 0, level) - turn * middle, turn}};
    }
    const Millimetres own = ours.pitchRadius();
    const Millimetres pitchPlane = theirs.kind == GearKind::Spur ? level - 0.9 * theirs.module : 0;
    std::vector<Pose> frames;
    for (const double up : snap.settings.turnedOver() ? std::array{-1.0, 1.0} : std::array{1.0, -1.0})
        for (const Pose& place : {Pose{{out + own, 0, level}, frameFrom(zAxis * up, xAxis)},
                                  Pose{{out - own, 0, level}, frameFrom(zAxis * up, xAxis)},
                                  Pose{{out + own, 0, level}, frameFrom(yAxis * up, xAxis)},
                                  Pose{{out, 0, pitchPlane - own * up}, frameFrom(xAxis, zAxis)},
                                  Pose{Vec3(0), frameFrom(-zAxis * up, xAxis)}})
            frames.push_back(frame * place);
    return frames;
}

/// Puts first those that mesh where the pointer is.
void sortByPitchPoint(const Snap& snap, SocketRef own, const PlacedPart& mate, Variants& variants) {
    std::ranges::stable_sort(variants, {}, [&](const Placement& variant) {
        const auto meeting = meetingOf(snap.moved(own.part, variant.motion), mate);
        return meeting ? std::floor(glm::distance(meeting->mesh.pitchPoint, snap.point) / (halfInch / 2)) : infinity;
    });
}

/// The cargo's gear on the rods, and over the holes, around the mate that are at meshing distance.
void addOnAxles(const Snap& snap, SocketRef own, PartIndex mate, Variants& variants) {
    const PartDefinition& gear = *snap.cargo.parts()[own.part].definition;
    const Vec3 centre = snap.layout[mate].bounds.centre();
    for (const SocketRef axle : snap.axlesAround(mate, glm::length(gear.bounds.size()) / 2)) {
        const Ray line = snap.layout.axisOf(axle);
        const bool isRod = isPin(snap.layout[axle].type);
        const Vec3 foot = line.at(line.along(snap.point));
        // A hole is chosen by pointing at its side of the mate.
        if (isRod ? !accepts(snap.cargo.parts()[own], snap.layout[axle])
                  : glm::dot(foot - centre, snap.point - centre) < 0)
            continue;
        Variants found;
        for (const bool reversed : {snap.settings.turnedOver(), !snap.settings.turnedOver()}) {
            const Vec3 across = snap.keyedDirection(own, axle, line.direction, reversed);
            addMeshed(snap, {.motion = snap.seat(own, line, line.along(snap.point), across, reversed), .target = axle},
                      own, mate, found);
        }
        std::erase_if(found,
                      [&](const Placement& variant) { return isRod && !snap.staysOn(axle, own, variant.motion); });
        sortByPitchPoint(snap, own, snap.layout[mate], found);
        std::ranges::move(found, std::back_inserter(variants));
    }
}

/// The gears that mesh with those that are tight on a rod.
PartIndices gearedTo(const Snap& snap, SocketRef rod) {
    PartIndices mates;
    for (const Engagement& rider : holesOn(snap.layout, rod))
        if (!snap.cargo.carries(rider.hole.part) && isRigid(snap.layout, rider, false))
            for (const GearMesh& mesh : meshesOf(snap.layout, rider.hole.part))
                mates.push_back(mesh.first == rider.hole.part ? mesh.second : mesh.first);
    return mates;
}

/// How far along a rod a mate draws the cargo's gear. One that is at work already was probably not meant, and less so
/// if its shaft is among those `geared` to the rod, since a second pair would lock them.
Millimetres attractionOf(const Snap& snap, PartIndex mate, const PartIndices& geared) {
    if (snap.settings.setScrew == Tightness::Fixed)
        for (const Engagement& seat : pinsIn(snap.layout, mate))
            for (const Engagement& rider : holesOn(snap.layout, seat.pin))
                if (isRigid(snap.layout, seat, false) && std::ranges::count(geared, rider.hole.part) > 0)
                    return halfInch / 4;
    return hasMate(snap, mate) ? halfInch / 2 : infinity;
}

} // namespace

Variants inMeshOnRod(const Snap& snap, const Variants& placed, SocketRef own, SocketRef rod) {
    Variants variants;
    const PartDefinition& gear = *snap.cargo.parts()[own.part].definition;
    if (gear.teeth.empty())
        return variants;
    const Millimetres reach = std::max(glm::length(gear.bounds.size()) / 2, farthestFetched);
    const Ray axis = snap.layout.axisOf(rod);
    const PartIndices geared = gearedTo(snap, rod);
    std::multimap<std::tuple<double, Millimetres, std::size_t>, Placement> ranked;
    for (const PartIndex mate : snap.layout.near(snap.layout[rod.part].bounds.grown(reach))) {
        Variants found;
        for (const Placement& onRod : placed)
            if (!snap.cargo.carries(mate))
                addMeshed(snap, onRod, own, mate, found);
        const Millimetres attraction = found.empty() ? 0 : attractionOf(snap, mate, geared);
        for (Placement& variant : found) {
            const Pose teeth = snap.moved(own.part, variant.motion).pose * gear.teeth.front().frame;
            const Millimetres away =
                std::abs(axis.along(teeth.point(zAxis * gear.teeth.front().face.middle())) - axis.along(snap.point));
            const std::tuple rank(std::floor(away / halfInch), -attraction, variant.shifted.size());
            if (away < attraction && snap.staysOn(rod, own, variant.motion))
                ranked.emplace(rank, std::move(variant));
        }
    }
    for (auto& [rank, variant] : ranked)
        variants.push_back(std::move(variant));
    return variants;
}

bool mayBePivoted(const Cargo& cargo) {
    const PartDefinition& gear = *cargo.held().definition;
    return !gear.teeth.empty() && cargo.parts().size() == 1 && gear.sockets.front().type == SocketType::Boss &&
           accepts(gear.sockets.front(), shankOf(gear.system));
}

Variants pivotedInHole(const Snap& snap, SocketRef hole) {
    Placement plain = centredOverHole(snap, hole).front();
    plain.description = Text::tr("On a pivot bolt");
    const SocketRef own = snap.cargo.freeSockets().front();
    Variants variants;
    for (const PartIndex mate : snap.layout.near(snap.moved(own.part, plain.motion).bounds.grown(2 * halfInch)))
        if (!snap.cargo.carries(mate))
            addMeshed(snap, plain, own, mate, variants);
    variants.push_back(plain);
    for (Placement& variant : variants)
        if (const auto bolt = snap.pivotFor(hole, variant.motion))
            variant.bolts = {*bolt};
    std::erase_if(variants, [](const Placement& variant) { return variant.bolts.empty(); });
    return variants;
}

Variants meshedWithGear(const Snap& snap, PartIndex gear) {
    const SocketRef own = snap.cargo.freeSockets().front();
    const PlacedPart& carried = snap.cargo.parts()[own.part];
    const PlacedPart& mate = snap.layout[gear];
    Variants variants;
    if (carried.definition->teeth.empty() || mate.definition->teeth.empty())
        return variants;
    if (teethOfKind(*carried.definition, GearKind::Rack) == nullptr &&
        teethOfKind(*carried.definition, GearKind::Internal) == nullptr) // Those have no bore.
        addOnAxles(snap, own, gear, variants);

    // Failing those it stands free: on the set of teeth nearest to the pointer first.
    Variants free;
    for (const GearTeeth& theirs : mate.definition->teeth)
        for (const GearTeeth& ours : carried.definition->teeth)
            for (const Pose& frame : framesAround(snap, mate.pose, theirs, ours))
                addMeshed(snap, {.motion = frame * (carried.pose * ours.frame).inverse()}, own, gear, free);
    sortByPitchPoint(snap, own, mate, free);
    std::ranges::move(free, std::back_inserter(variants));
    return variants;
}

} // namespace trunnion
