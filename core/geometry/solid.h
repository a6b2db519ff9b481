#pragma once

#include "core/geometry/box.h"

#include <vector>

namespace trunnion {

enum class SolidRole {
    Body,
    Shank, ///< Passes through the holes it is coaxial with.
    Teeth, ///< Interleaves with the teeth it meshes with.
};

/// The convex piece that collision shapes are made of: a convex outline, rounded, and extruded along its frame's Z.
/// One point makes a cylinder, two a strip with round ends, and more (anticlockwise) a prism.
struct Solid {
    Pose frame;
    std::vector<Vec2> outline;
    Millimetres rounding = 0;
    Millimetres height = 0; ///< From z = 0 of the frame.
    SolidRole role = SolidRole::Body;

    /// The farthest point in `direction`. All arguments and results are in the part's frame.
    [[nodiscard]] Vec3 support(const Vec3& direction) const;
    [[nodiscard]] Vec3 closestPoint(const Vec3& point) const;
    /// The exact bounds after `pose` has moved the part.
    [[nodiscard]] Box bounds(const Pose& pose = {}) const;
};

struct SurfaceHit {
    Millimetres distance = 0;
    Vec3 normal = zAxis;
};

std::optional<SurfaceHit> hitSolid(const Ray& ray, const Solid& solid);

} // namespace trunnion
