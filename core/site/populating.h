#pragma once

#include "core/operations/workpiece.h"
#include "core/world/terrain_land.h"

namespace trunnion::site {

/// Puts settlements, archaeology sites and dungeon entrances on ground that suits them, and levels it. They replace
/// those of an earlier generation; handmade ones stay.
void placeLocations(Workpiece& work, const Bench& bench, Terrain& terrain);

/// How many the document has of each kind.
std::map<std::string, int> countLocations(const Environment& environment);

Obstacles solidsOn(const Environment& environment, const Terrain& terrain);

} // namespace trunnion::site
