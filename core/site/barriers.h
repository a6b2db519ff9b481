#pragma once

#include "core/geometry/solid.h"
#include "core/site/site.h"

namespace trunnion::site {

// What stops the player in a box of the world, besides the land's own solids.

/// The bodies of the living actors there.
std::vector<Solid> actorsIn(const Site& site, const Box& box);
/// A pillar, as high as the box, on each tile whose water is too deep to wade.
std::vector<Solid> deepWaterIn(const Site& site, const Box& box);

} // namespace trunnion::site
