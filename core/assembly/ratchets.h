#pragma once

#include "core/assembly/structure.h"

namespace trunnion {

/// The ratchet that a pawl and a wheel make, without its parts: the pawl's tip lies among the wheel's teeth, and
/// points against their steep faces.
std::optional<Ratchet> ratchetOf(const PlacedPart& pawl, const PlacedPart& wheel);

/// The ratchets that the pawls among `ordered` make.
std::vector<Ratchet> ratchetsAmong(const Layout& layout, const PartIndices& ordered);

} // namespace trunnion
