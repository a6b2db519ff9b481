#pragma once

#include "core/geometry/solid.h"

#include <span>

/// Where two solids meet, in millimetres. A solid's pose here is that of its own frame in the world.
namespace trunnion::solver {

struct PlacedSolid {
    const Solid* solid = nullptr;
    Pose frame;

    [[nodiscard]] Vec3 support(const Vec3& direction) const;
};

struct Separation {
    Vec3 normal = zAxis;      ///< From the first towards the second.
    Millimetres distance = 0; ///< Negative when they overlap.
    Vec3 point{0};            ///< On the second.
};

struct ManifoldPoint {
    Vec3 point{0};
    Millimetres gap = 0;
};
using Manifold = std::vector<ManifoldPoint>;

/// The gap between two solids along a direction: never more than their distance.
Millimetres gapAlong(const PlacedSolid& first, const PlacedSolid& second, const Vec3& direction);

Separation separationOf(const PlacedSolid& first, const PlacedSolid& second);

/// The corners of the area over which the solids face each other.
void findManifold(const PlacedSolid& first, const PlacedSolid& second, const Separation& separation, Manifold& points);

/// The corners of what a solid turns towards a plane, which is given by a point of it and its normal.
void findFloorManifold(const PlacedSolid& solid, const Ray& plane, Manifold& points);

/// Which points, up to `most`, stand best for them all: the deepest, then those that span most of their area.
void chooseCorners(std::span<const ManifoldPoint> points, const Vec3& normal, std::size_t most,
                   std::vector<std::size_t>& chosen);

} // namespace trunnion::solver
