#pragma once

#include "core/playback/mechanism.h"

namespace trunnion {

struct BodyState {
    Pose motion;             ///< Takes the body from where the document has it to where it is.
    Vec3 velocity{0};        ///< Of the body's point that is now at the world's origin, in mm/s.
    Vec3 angularVelocity{0}; ///< In rad/s.

    [[nodiscard]] Vec3 velocityAt(const Vec3& place) const { return velocity + glm::cross(angularVelocity, place); }
    /// About an axis of the body, given as the document has it.
    [[nodiscard]] Rpm rpmAbout(const Vec3& axis) const {
        return Rpm(glm::dot(angularVelocity, motion.direction(axis)) * 30 / pi);
    }
};

struct DriveReading {
    Degrees angle;
    Rpm rpm;
    NewtonMetres torque;
    double wound = 1; ///< The share of its clockwork's turns that is left.
};

/// All that can be seen of a run at one time. Its lists follow those of the run's Mechanism.
struct Frame {
    Seconds time;
    std::vector<BodyState> bodies;
    std::vector<JointReading> joints;
    std::vector<DriveReading> drives;
    std::vector<RouteReading> routes;
    Energies energies;
    StagingPtr staging;

    [[nodiscard]] const BodyState& of(const Mechanism& mechanism, PartIndex part) const {
        return bodies[slot(mechanism.structure.bodyOf(part))];
    }
};

using FramePtr = std::shared_ptr<const Frame>;

FramePtr capture(const Mechanism& mechanism, const Director& director);

/// The memory that each frame of the mechanism takes.
std::size_t bytesPerFrame(const Mechanism& mechanism);

/// Where the frame has each part that is not grounded.
PartPoses posesIn(const Mechanism& mechanism, const Frame& frame);

/// The box around the parts: where the frame has them, or with no frame, where the document does.
Box boundsIn(const Mechanism& mechanism, const Frame* frame, std::span<const PartIndex> parts);

} // namespace trunnion
