#include "core/catalog/symmetry.h"

#include <algorithm>

namespace trunnion {
namespace {

/// The 24 turns that take axes to axes: first those that keep X, as a bend needs, then those that keep Z.
std::vector<Quat> squareTurns() {
    std::vector<Quat> turns{frameFrom(zAxis, xAxis), frameFrom(-zAxis, xAxis)};
    for (const Vec3& z : {zAxis, -zAxis, xAxis, -xAxis, yAxis, -yAxis})
        for (const Vec3& x : {-xAxis, xAxis, yAxis, -yAxis, zAxis, -zAxis})
            if (glm::dot(x, z) == 0 && (x != xAxis || z.z == 0))
                turns.push_back(frameFrom(z, x));
    return turns;
}

Vec3 reflected(const Vec3& vector) {
    return {vector.x, -vector.y, vector.z};
}

bool coincide(const Vec3& a, const Vec3& b, Millimetres within) {
    return glm::distance(a, b) < within;
}

bool looksLikeItsImage(const PartDefinition& part, const Pose& pose) {
    const auto middleOf = [](const Socket& socket) { return socket.origin + socket.axis * (socket.length / 2); };
    const auto parallel = [](const Vec3& a, const Vec3& b) { return std::abs(glm::dot(a, b)) > 0.9999; };
    const auto hasImage = [&](const Socket& socket) {
        const Vec3 middle = reflected(pose.point(middleOf(socket)));
        return std::ranges::any_of(part.sockets, [&](const Socket& other) {
            return coincide(middle, middleOf(other), 0.01) && other.type == socket.type &&
                   std::abs(other.travel - socket.travel) < 0.01 &&
                   parallel(reflected(pose.direction(socket.axis)), other.axis);
        });
    };
    // The mass and the bounds stand for the shape. The slack forgives the hand of a coil or a thread.
    return coincide(pose.point(part.mass.centre), reflected(part.mass.centre), 0.3) &&
           coincide(part.bounds.moved(pose).size(), part.bounds.size(), 0.1) &&
           std::ranges::all_of(part.sockets, hasImage);
}

} // namespace

std::optional<Pose> poseOfMirrorImage(const PartDefinition& part) {
    static const std::vector<Quat> turns = squareTurns();
    const Vec3 centre = part.bounds.centre();
    for (const Quat& turn : turns)
        if (const Pose pose = tidied({reflected(centre) - turn * centre, turn}); looksLikeItsImage(part, pose))
            return pose;
    return std::nullopt;
}

} // namespace trunnion
