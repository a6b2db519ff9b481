#pragma once

#include "core/catalog/part_system.h"

namespace trunnion::gear_finder {

/// The families from which a system builds a frame for a train.
struct Kit {
    PartSystem system{};
    std::vector<std::string_view> sides; ///< Strips and plates. The last comes in any number of columns and rows.
    std::string_view rod;
    std::string_view collar;
    std::string_view spacer;  ///< Without one, washers pack the pillars.
    std::string_view bearing; ///< A block for each end of a rod, where rods do not fit the sides' holes.
    int leastSpacing = 1;     ///< Of two rods, in holes.
};

std::span<const Kit> kits();

} // namespace trunnion::gear_finder
