#include "core/snapping/pairings.h"

namespace trunnion {

std::vector<SocketRef> Snap::ownSockets(const std::function<bool(const Socket&)>& wanted) const {
    std::vector<SocketRef> sockets = cargo.freeSockets();
    std::erase_if(sockets, [&](SocketRef socket) { return !wanted(cargo.parts()[socket]); });
    return sockets;
}

Pose Snap::seat(SocketRef own, const Ray& line, Millimetres from, const Vec3& across, bool reversed) const {
    const Pose target = reversed ? Pose{line.at(from + cargo.parts()[own].length), frameFrom(-line.direction, across)}
                                 : Pose{line.at(from), frameFrom(line.direction, across)};
    return target * cargo.parts().frameOf(own).inverse();
}

Vec3 Snap::keyedDirection(SocketRef own, SocketRef other, const Vec3& axis, bool reversed) const {
    const Socket& ours = cargo.parts()[own];
    const Socket& theirs = layout[other];
    if (ours.flats == 0 || theirs.flats == 0)
        return turnAbout({Vec3(0), axis}, settings.turn).direction(layout.frameOf(other).direction(xAxis));
    const double step = 360.0 / ours.flats;
    const Degrees offset = angleAbout(ours.axis, ours.across, frameOf(ours).direction(xAxis)) * (reversed ? -1 : 1);
    return turnAbout({Vec3(0), axis}, Degrees(std::round(settings.turn.value / step) * step) + offset)
        .direction(layout[other.part].pose.direction(theirs.across));
}

PlacedPart Snap::moved(PartIndex own, const Pose& motion) const {
    PlacedPart part = cargo.parts()[own];
    part.moveTo(motion * part.pose);
    return part;
}

bool Snap::staysOn(SocketRef rod, SocketRef own, const Pose& motion) const {
    const auto span = spanOnLine(layout.axisOf(rod), motion * cargo.parts()[own.part].pose, cargo.parts()[own]);
    return span && span->overlap({0, layout[rod].length}) >= std::min(2.0, span->length() - 1e-6);
}

std::vector<SocketRef> Snap::axlesAround(PartIndex part, Millimetres within) const {
    constexpr std::size_t most = 400;
    std::vector<std::pair<std::pair<bool, Millimetres>, SocketRef>> ranked;
    for (const PartIndex other : layout.near(layout[part].bounds.grown(within))) {
        const std::vector<Socket>& sockets = layout[other].definition->sockets;
        for (std::uint32_t i = 0; i < sockets.size() && other != part && !cargo.carries(other); ++i)
            if (isAxle(sockets[i].type) || sockets[i].type == SocketType::Hole || isBore(sockets[i].type))
                ranked.push_back({{!isAxle(sockets[i].type), layout[other].axisOf(sockets[i]).distanceTo(point)},
                                  {other, SocketIndex(i)}});
    }
    std::ranges::sort(ranked);
    std::vector<SocketRef> axles;
    for (std::size_t i = 0; i < std::min(ranked.size(), most); ++i)
        axles.push_back(ranked[i].second);
    return axles;
}

std::vector<HoleOnLine> Snap::holesOn(const Ray& line, const Span& stretch) const {
    std::vector<HoleOnLine> holes = holesAlong(layout, line, stretch);
    std::erase_if(holes, [&](const HoleOnLine& on) { return cargo.carries(on.hole.part); });
    return holes;
}

Stack Snap::stackBehind(SocketRef hole, const Ray& line) const {
    return stackOn(layout, layout[hole.part].definition->system, line, {-layout[hole].length, 0},
                   [&](PartIndex part) { return !cargo.carries(part); });
}

std::optional<SocketRef> Snap::occupant(SocketRef hole) const {
    const auto pin = occupantOf(layout, hole);
    return pin && !cargo.carries(pin->part) ? pin : std::nullopt;
}

std::optional<PlannedBolt> Snap::pivotFor(SocketRef hole, const Pose& motion) const {
    const SocketRef own = cargo.freeSockets().front();
    const Pose pose = moved(own.part, motion).pose;
    const Ray axis = layout.axisOf(hole);
    const Ray outward = axis.along(pose.position) > 0 ? Ray{axis.at(layout[hole].length), axis.direction}
                                                      : Ray{axis.origin, -axis.direction};
    PlannedBolt bolt{stackBehind(hole, outward), Tightness::Hinge};
    const auto span = spanOnLine(bolt.stack.line, pose, cargo.parts()[own]);
    if (!span || occupant(hole) || span->from < bolt.stack.grip().to - 1e-6 ||
        span->from > bolt.stack.grip().to + 2 * halfInch)
        return std::nullopt;
    bolt.stack.insert({own, *span});
    return bolt;
}

Ray Snap::outwardAxis(SocketRef hole) const {
    const Socket& socket = layout[hole];
    Ray axis = layout.axisOf(hole);
    // A short slot only takes up error, so it stays on the grid. Along a long one the pointer chooses.
    const Millimetres step = factsOf(layout[hole.part].definition->system).pitch / 4;
    const Vec3 across = layout[hole.part].pose.direction(socket.across);
    if (socket.travel > step)
        axis.origin += across * std::clamp(std::round(glm::dot(point - axis.origin, across) / step) * step,
                                           -socket.travel, socket.travel);
    return glm::dot(axis.direction, ray.direction) < 0 ? Ray{axis.at(socket.length), axis.direction}
                                                       : Ray{axis.origin, -axis.direction};
}

} // namespace trunnion
