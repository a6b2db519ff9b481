#pragma once

#include "core/site/buildings.h"

namespace trunnion::site {

/// All that is known of a tile, a line a fact: its ground, its building, who occupies each anchor, and what else is on
/// it.
std::vector<Text> describeTile(const Site& site, std::span<const Building> buildings, Cell cell);
/// A location's buildings and actors, a line for each kind.
std::vector<Text> describeLocation(const Site& site, std::span<const Building> buildings, const NodeId& location);

} // namespace trunnion::site
