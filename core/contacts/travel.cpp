#include "core/contacts/travel.h"

namespace trunnion::solver {
namespace {

/// Paths curve, and so go farther than their first direction tells.
constexpr double curving = 1.2;

/// The farthest that a corner of a box moves, when its middle moves by `middle` and its half edges by `edges`.
Millimetres farthest(const Vec3& middle, const Mat3& edges) {
    double square = 0;
    for (int i = 0; i < 3; ++i)
        square += glm::dot(edges[i], edges[i]) + 2 * std::abs(glm::dot(edges[i], edges[(i + 1) % 3]));
    return glm::length(middle) + std::sqrt(square);
}

Mat3 halfEdgesOf(const Box& box, const Mat3& turn) {
    const Vec3 half = box.size() / 2.0;
    return {turn[0] * half.x, turn[1] * half.y, turn[2] * half.z};
}

Millimetres travelOf(const Box& box, const Pose& from, const Pose& to) {
    return farthest(to.point(box.centre()) - from.point(box.centre()),
                    halfEdgesOf(box, glm::mat3_cast(to.rotation) - glm::mat3_cast(from.rotation)));
}

Millimetres reachOf(const Box& box, const Pose& pose, const Drift& drift) {
    Mat3 edges = halfEdgesOf(box, glm::mat3_cast(pose.rotation));
    for (int i = 0; i < 3; ++i)
        edges[i] = glm::cross(drift.turn, edges[i]);
    return farthest(drift.at(pose.point(box.centre())), edges) * curving;
}

Box ownBoxOf(const Solid& solid) {
    Box box;
    for (const Vec2& corner : solid.outline)
        box.add(Box{{corner - solid.rounding, 0}, {corner + solid.rounding, solid.height}});
    return box;
}

Drift visibleDrift(const Drift& drift, const PlacedSolid& placed) {
    if (placed.solid->outline.size() > 1)
        return drift;
    const Vec3 axis = placed.frame.direction(zAxis);
    const Vec3 spin = axis * glm::dot(drift.turn, axis);
    return drift - Drift{glm::cross(placed.frame.point({placed.solid->outline.front(), 0}), spin), spin};
}

} // namespace

void Mover::move(const BodyState& state, const Stride& stride) {
    const Vec3 position = state.position / metresPerMillimetre;
    const Pose now{position - state.rotation * centre, state.rotation};
    odometer += travelOf(box, motion, now);
    motion = now;
    drift = {stride.shift / metresPerMillimetre - glm::cross(stride.turn, position), stride.turn};
    spare = stride.spare / metresPerMillimetre;
    reach = reachOf(box, motion, drift) + spare;
}

void Approach::follow(const Mover& first, const Mover& second) {
    const bool firstIsSmaller = glm::length(first.box.size()) < glm::length(second.box.size());
    const Mover& seen = firstIsSmaller ? first : second;
    const Mover& seer = firstIsSmaller ? second : first;
    const Pose now = seer.motion.inverse() * seen.motion;
    odometer += travelOf(seen.box, relative, now);
    relative = now;
    reach = reachOf(seen.box, seen.motion, seen.drift - seer.drift) + first.spare + second.spare;
}

Millimetres reachBetween(const Mover& firstMover, const PlacedSolid& first, const Mover& secondMover,
                         const PlacedSolid& second) {
    const Drift drift = visibleDrift(secondMover.drift, second) - visibleDrift(firstMover.drift, first);
    return std::min(reachOf(ownBoxOf(*first.solid), first.frame, drift),
                    reachOf(ownBoxOf(*second.solid), second.frame, drift)) +
           firstMover.spare + secondMover.spare;
}

} // namespace trunnion::solver
