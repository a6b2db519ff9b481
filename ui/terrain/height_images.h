#pragma once

#include "core/world/terrain.h"

#include <QString>

namespace trunnion {

/// A 16-bit grey PNG with a pixel for each tile, north up. Its values are the tiles' height levels.
Result<> exportHeights(const Terrain& terrain, const QString& path);
/// `terrain` with the heights of an image, which is stretched to fit. Only the sea keeps its water.
Result<Terrain> importHeights(Terrain terrain, const QString& path);

} // namespace trunnion
