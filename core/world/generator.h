#pragma once

#include "core/world/terrain.h"

namespace trunnion {

/// Told the share done so far. Returning false cancels.
using GenerationProgress = std::function<bool(double share)>;

/// The tiles that follow from a map's generator, or level ground if it has none. One map always gives the same tiles,
/// and at another size the same landscape.
Result<Terrain> generateTerrain(Map map, const GenerationProgress& progress = {});

/// The share of the relief that the elevation curve gives; its points are in order.
double elevationAt(std::span<const Vec2> curve, double share);

} // namespace trunnion
