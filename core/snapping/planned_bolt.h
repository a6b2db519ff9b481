#pragma once

#include "core/operations/stacks.h"

namespace trunnion {

/// A stack, and the bolt that is to hold it.
struct PlannedBolt {
    Stack stack;
    Tightness tightness = Tightness::Fixed;
    std::optional<PartIndex> replaces; ///< The bolt that held it before.

    [[nodiscard]] PlacedPart preview(const Document& document) const { return seatedBolt(document, stack, tightness); }
};

/// A bolt of the layout, with what it holds now.
PlannedBolt planOf(const Layout& layout, PartIndex bolt);

/// Adds the bolt. One that it replaces keeps its id and other properties.
void fasten(const Bench& bench, Workpiece& work, const PlannedBolt& planned);

} // namespace trunnion
