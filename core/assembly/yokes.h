#pragma once

#include "core/assembly/structure.h"

namespace trunnion {

/// The socket with which a part is half of a universal coupling, or null.
const Socket* yokeOf(const PartDefinition& part);

/// Whether two yokes share one cross.
bool areCoupled(const PlacedPart& one, const PlacedPart& other);

/// The other half of a yoke's coupling.
std::optional<PartIndex> otherYoke(const Layout& layout, PartIndex yoke);

/// Adds a joint for each universal coupling among `ordered`, to a structure that has its bodies.
void addUniversalJoints(const Layout& layout, const PartIndices& ordered, Structure& structure);

} // namespace trunnion
