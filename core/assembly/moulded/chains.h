#pragma once

#include "core/assembly/moulded/bonds.h"

namespace trunnion {

/// Finds the wheels that each chain of loose links runs over, and returns the meshes between them. The links are
/// welded to what carries the first wheel, and stand still there.
std::vector<GearMesh> hangChains(const Layout& layout, const PartIndices& ordered, Bonds& bonds);

} // namespace trunnion
