#pragma once

#include "core/assembly/pairs.h"
#include "core/assembly/structure.h"

namespace trunnion {

/// Takes a structure that has only its bodies, welds those that press fits or the user make one, and adds the joints
/// between moulded parts and the meshes of their chains. `bolted` are the fits of all other pins.
void addPressFits(const Layout& layout, const PartIndices& ordered, const Pairs& pairs,
                  std::span<const std::vector<Engagement>> bolted, Structure& structure);

} // namespace trunnion
