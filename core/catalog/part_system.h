#pragma once

#include "core/base/ids.h"
#include "core/base/units.h"

#include <vector>

namespace trunnion {

enum class PartSystem { Classic, Vex, GoBilda, Metric };

/// What building needs to know of a system's grid and fasteners.
struct SystemFacts {
    std::string_view key; ///< As `trunnion parts` prints it.
    Millimetres pitch = 0;
    Millimetres headHeight = 0;
    Millimetres nutThickness = 0;
    Millimetres washerThickness = 0;
    std::vector<Millimetres> stockBolts; ///< Shank lengths, ascending.
};

const SystemFacts& factsOf(PartSystem system);

/// The system's bolt with a shank of any `length`.
PartType boltType(PartSystem system, Millimetres length);

} // namespace trunnion
