#pragma once

#include "core/assembly/layout.h"

namespace trunnion {

inline Box boundsOf(const Layout& layout, std::span<const PartIndex> parts) {
    Box bounds;
    for (const PartIndex part : parts)
        bounds.add(layout[part].bounds);
    return bounds;
}

} // namespace trunnion
