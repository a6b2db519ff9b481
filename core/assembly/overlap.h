#pragma once

#include "core/assembly/picking.h"

namespace trunnion {

/// Whether a solid of one part and a solid of another share space by design: a pin in its hole, teeth in mesh,
/// a pawl in its ratchet or the halves of a coupling.
bool fitTogether(const PlacedPart& first, const Solid& ofFirst, const PlacedPart& second, const Solid& ofSecond);

/// Whether two parts take up the same space. Touching is not overlapping.
bool overlap(const PlacedPart& first, const PlacedPart& second);

/// The first part of the layout that `part` overlaps, among those that `wanted` lets through.
std::optional<PartIndex> firstOverlap(const Layout& layout, const PlacedPart& part, const PartFilter& wanted = {});

} // namespace trunnion
