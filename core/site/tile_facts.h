#pragma once

#include "core/site/buildings.h"

namespace trunnion::site {

/// All that is known of a tile, a line a fact: its ground, its building, who occupies each anchor, and what else is on
/// it.
std::vector<Text> describeTile(const Site& site, std::span<const Building> buildings, Cell cell);

} // namespace trunnion::site
