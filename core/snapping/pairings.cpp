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
