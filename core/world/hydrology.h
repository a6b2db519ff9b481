#pragma once

#include "core/world/terrain.h"

namespace trunnion {

/// Works out where rain goes: sets each tile's drainage, and fills the sea, lakes and rivers. A river's surface never
/// rises on its way to a lake or the sea. Hollows shallower than `shallowestLake` silt up.
/// `riverBasin` is the number of tiles that must drain through one to make it a river.
void drain(Terrain& terrain, double riverBasin, Millimetres shallowestLake);

} // namespace trunnion
