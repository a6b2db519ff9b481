#pragma once

#include "core/site/site.h"

namespace trunnion::site {

/// The buildings and actors that follow from a location's fields. `materials` are the local ones.
std::vector<Entity> planOf(const NodeId& id, const Location& location, const Definitions& definitions,
                           std::span<const ItemId> materials);

/// Of a dungeon's map, in tiles. Its stairs are beside the middle.
inline constexpr int dungeonSize = 64;

/// Its stairs lead to the scene `above`.
std::vector<Entity> planOf(const NodeId& id, const DungeonEntrance& entrance, const Definitions& definitions,
                           const NodeId& above);

} // namespace trunnion::site
