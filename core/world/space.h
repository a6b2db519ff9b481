#pragma once

#include "core/model/environment.h"
#include "core/world/map.h"

/// The space map is a square of tiles with the sun on tile (0, 0). Each planet holds a tile.
namespace trunnion::space {

/// How many tiles it has on each side of the sun.
inline constexpr int reach = 6;

/// Places run from -1 to 1. One that is off the map gives the nearest tile.
TileAt tileAt(const Vec2& place);
Vec2 placeOf(const TileAt& tile);

/// Refuses a tile that the sun holds, or another planet than `planet`.
Result<> checkFree(const Environment& environment, const TileAt& tile, const NodeId& planet = {});
/// A free tile for a new planet, away from the others; none when space is full.
std::optional<TileAt> vacancyIn(const Environment& environment);

} // namespace trunnion::space
