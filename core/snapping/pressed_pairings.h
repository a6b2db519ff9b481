#pragma once

#include "core/snapping/pairings.h"

namespace trunnion {

/// A socket of a moulded cargo pressed into or onto the nearest one of a moulded part that it fits.
Variants pressedTogether(const Snap& snap, PartIndex part);

} // namespace trunnion
