#pragma once

#include "core/site/site.h"

#include <set>

namespace trunnion::site {

/// Joined tiles that have a floor or a ceiling, and walls round at least half of their edge.
struct Building {
    std::set<Cell> tiles;
    std::set<Cell> interior;  ///< Those under a ceiling.
    std::vector<Berth> leaks; ///< Where a floor, wall or ceiling is missing, or lets air through.
    BuildingType category = BuildingType::Shed;

    [[nodiscard]] bool airtight() const { return leaks.empty(); }
};

std::vector<Building> buildingsOn(const Site& site);

} // namespace trunnion::site
