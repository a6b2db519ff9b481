#pragma once

#include "core/snapping/placement.h"

namespace trunnion {

/// The turn that the settings give a cargo which is not snapped, about its grab.
Pose freeAttitude(const Cargo& cargo, const SnapSettings& settings);

/// The cargo lying on the surface that was hit. The level top of a scene item is a floor.
Placement restingOn(const Layout& layout, const Cargo& cargo, const SnapSettings& settings, const PartHit& hit);

/// The cargo on the floor's grid, with its grab under the pointer.
Placement restingOnFloor(const Cargo& cargo, const SnapSettings& settings, const Ray& ray);

/// A scene item keeps its height. A new one stands over the point of the ground that the ray meets.
Placement slidOverGround(const Cargo& cargo, const SnapSettings& settings, const Ray& ray);

} // namespace trunnion
