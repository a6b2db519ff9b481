#pragma once

#include "core/snapping/linking.h"

namespace trunnion {

/// Shifts the flat links of a loop that has just been closed between `ends` to other layers, as few as it takes for all
/// to pass each other through their whole motion. If no choice does, `link` gets a warning; if none even clears where
/// it stands, it is refused.
Result<> chooseLayers(const Bench& bench, const std::array<PartIndex, 2>& ends, Link& link);

} // namespace trunnion
