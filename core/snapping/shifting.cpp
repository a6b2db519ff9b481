#include "core/snapping/shifting.h"

#include "core/assembly/gearing.h"
#include "core/assembly/meeting.h"

namespace trunnion {
namespace {

constexpr std::size_t mostShifted = 100;

/// The slide along the axis of its teeth that brings `mate` into mesh with `gear`.
std::optional<Pose> slideIntoMesh(const PlacedPart& gear, PlacedPart mate) {
    const auto meeting = meetingOf(gear, mate);
    if (!meeting || meeting->mesh.kind == MeshKind::Rack)
        return std::nullopt;
    const Pose slide{meeting->sideOf(1).axis.direction * meeting->seatOf(1).middle()};
    mate.moveTo(slide * mate.pose);
    return areMeshed(gear, mate) ? std::optional(slide) : std::nullopt;
}

/// How a part sits on its rod, if nothing else depends on where it is.
std::optional<Engagement> onlyOnRod(const Snap& snap, PartIndex part) {
    const PlacedPart& placed = snap.layout[part];
    const std::vector<Engagement> pins = pinsIn(snap.layout, part);
    if (placed.locked || placed.grounded || !placed.instances.empty() || hasMate(snap, part) || pins.size() != 1 ||
        !isAxle(snap.layout[pins.front().pin].type))
        return std::nullopt;
    return pins.front();
}

/// Where the mate could go on its rod, either way up and past nothing, to mesh with `gear`.
std::optional<PlacedPart> slidOnRod(const Snap& snap, const PlacedPart& gear, PartIndex mate) {
    const auto seat = onlyOnRod(snap, mate);
    if (!seat)
        return std::nullopt;
    const Ray rod = snap.layout.axisOf(seat->pin);
    const Ray across{rod.at(seat->span.middle()), snap.layout[mate].pose.direction(snap.layout[seat->hole].across)};
    for (const Pose& turn : {Pose(), turnAbout(across, Degrees(180))}) {
        PlacedPart moved = snap.layout[mate];
        moved.moveTo(turn * moved.pose);
        const auto slide = slideIntoMesh(gear, moved);
        if (!slide)
            continue;
        moved.moveTo(*slide * moved.pose);
        const Span bore = spanOnLine(rod, moved.pose, snap.layout[seat->hole]).value_or(Span());
        const Span way{std::min(bore.from, seat->span.from), std::max(bore.to, seat->span.to)};
        if (bore.overlap({0, snap.layout[seat->pin].length}) > 2 && snap.holesOn(rod, way).size() == 1)
            return moved;
    }
    return std::nullopt;
}

/// A gear and all that goes with it when its axle slides in its bearings. Empty unless they all stay in them.
PartIndices wholeAxle(const Snap& snap, PartIndex gear, const Pose& slide) {
    const Layout& layout = snap.layout;
    const Ray axis{layout[gear].pose.position, layout[gear].pose.direction(zAxis)};
    PartIndices parts{gear};
    for (std::size_t next = 0; next < parts.size(); ++next) {
        const PlacedPart& part = layout[parts[next]];
        if (part.grounded || part.locked || parts.size() > mostShifted || snap.cargo.carries(parts[next]))
            return {};
        std::vector<Engagement> joins = pinsIn(layout, parts[next]);
        const std::vector<Socket>& sockets = part.definition->sockets;
        if (!sockets.empty() && isPin(sockets.front().type))
            std::ranges::copy(holesOn(layout, {parts[next], SocketIndex(0)}), std::back_inserter(joins));
        for (const Engagement& join : joins) {
            const Ray pin = layout.axisOf(join.pin);
            if (isAxle(layout[join.pin].type) && !isBore(layout[join.hole].type) &&
                spanOnLine(axis, layout[join.hole.part].pose, layout[join.hole])) {
                const Millimetres by = glm::dot(slide.position, pin.direction);
                if (join.span.from < by || join.span.to > by + layout[join.pin].length)
                    return {};
            } else if (const PartIndex other = join.pin.part == parts[next] ? join.hole.part : join.pin.part;
                       std::ranges::count(parts, other) == 0) {
                parts.push_back(other);
            }
        }
    }
    return parts;
}

} // namespace

bool hasMate(const Snap& snap, PartIndex gear) {
    return std::ranges::any_of(meshesOf(snap.layout, gear), [&](const GearMesh& mesh) {
        return !snap.cargo.carries(mesh.first) && !snap.cargo.carries(mesh.second);
    });
}

PartPoses fetched(const Snap& snap, const PlacedPart& gear, PartIndex mate) {
    if (const auto alone = slidOnRod(snap, gear, mate))
        return {{mate, alone->pose}};
    const auto slide = slideIntoMesh(gear, snap.layout[mate]);
    const PartIndices parts = slide ? wholeAxle(snap, mate, *slide) : PartIndices();
    PartPoses poses;
    for (const PartIndex part : parts) {
        for (const GearMesh& mesh : meshesOf(snap.layout, part))
            if (const PartIndex other = mesh.first == part ? mesh.second : mesh.first;
                std::ranges::count(parts, other) == 0 && !snap.cargo.carries(other))
                return {};
        poses.push_back({part, *slide * snap.layout[part].pose});
    }
    return poses;
}

PartPoses shaftTurned(const Snap& snap, SocketRef shaft, const Pose& turn) {
    const PlacedPart& placed = snap.layout[shaft.part];
    if (placed.locked || placed.grounded || !placed.instances.empty() || placed.definition->sockets.size() > 1)
        return {};
    PartPoses poses{{shaft.part, turn * placed.pose}};
    for (const Engagement& rider : holesOn(snap.layout, shaft)) {
        if (!isBore(snap.layout[rider.hole].type) || snap.cargo.carries(rider.hole.part))
            continue;
        if (!onlyOnRod(snap, rider.hole.part))
            return {};
        poses.push_back({rider.hole.part, turn * snap.layout[rider.hole.part].pose});
    }
    return poses;
}

} // namespace trunnion
