#pragma once

#include "core/assembly/layout.h"

namespace trunnion {

/// For each of some nodes, the parts that it is: one for each instance of the submodel that holds it.
using Placings = NodeIdMap<PartIndices>;

/// Fills in the placings of the nodes that are listed, in one pass over the candidates.
inline void findPlacings(const Layout& layout, std::span<const PartIndex> candidates, Placings& placings) {
    if (placings.empty())
        return;
    for (const PartIndex part : candidates)
        if (const auto wanted = placings.find(layout[part].node->id); wanted != placings.end())
            wanted.value().push_back(part);
}

} // namespace trunnion
