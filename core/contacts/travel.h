#pragma once

#include "core/contacts/manifold.h"
#include "core/solver/mechanism.h"

/// Bounds on how far things move, in millimetres.
namespace trunnion::solver {

/// How a body is expected to move in a step, in metres. A body that is asleep has no spare.
struct Stride {
    Vec3 shift{0}; ///< Of its centre of mass.
    Vec3 turn{0};
    double spare = 0; ///< How far any point of it may stray from that.
};

/// A small rigid motion, in the world.
struct Drift {
    Vec3 shift{0}; ///< Of the origin.
    Vec3 turn{0};

    [[nodiscard]] Vec3 at(const Vec3& point) const { return shift + glm::cross(turn, point); }
    friend Drift operator-(const Drift& a, const Drift& b) { return {a.shift - b.shift, a.turn - b.turn}; }
};

/// Follows a body. Its odometer is a bound on how far any point of it has travelled.
struct Mover {
    Vec3 centre{0};
    Box box; ///< At the start.
    Pose motion;
    Drift drift;
    Millimetres spare = 0;
    Millimetres odometer = 0;
    Millimetres reach = 0; ///< How far any point of it may go in the step.

    void move(const BodyState& state, const Stride& stride);
};

/// The same for two bodies, as each sees the other. Those that ride along together cost nothing.
struct Approach {
    Millimetres odometer = 0;
    Millimetres reach = 0;
    Pose relative; ///< Of the smaller, as the other last saw it.

    void follow(const Mover& first, const Mover& second);
};

/// How much nearer two solids may come in the step. The spin of a round one about its own axis does not count.
Millimetres reachBetween(const Mover& firstMover, const PlacedSolid& first, const Mover& secondMover,
                         const PlacedSolid& second);

} // namespace trunnion::solver
