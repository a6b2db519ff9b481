#pragma once

#include "core/assembly/layout.h"

#include <functional>

namespace trunnion {

struct PartHit {
    PartIndex part{};
    Vec3 point{0};
    Vec3 normal = zAxis;
    Millimetres distance = 0;
};

using PartFilter = std::function<bool(PartIndex)>;

/// Where the ray meets the part, were it at `pose`. Holes count as solid, so that they can be pointed at.
std::optional<SurfaceHit> hitPart(const Ray& ray, const PartDefinition& part, const Pose& pose);

/// The nearest visible part that the ray meets, among those that `wanted` lets through.
std::optional<PartHit> pick(const Layout& layout, const Ray& ray, const PartFilter& wanted = {});

/// The hole of the part that is nearest to a point.
std::optional<SocketRef> nearestHole(const Layout& layout, PartIndex part, const Vec3& point);

} // namespace trunnion
