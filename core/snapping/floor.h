#pragma once

#include "core/assembly/layout.h"

namespace trunnion {

/// How far a height lies below the floor, or 0. The floor is at z = 0, or under a model that reaches lower.
Millimetres depthBelowFloor(const Layout& layout, Millimetres height);

/// The assembly that a part is in, if it is loose and small enough to be raised without asking.
std::optional<PartIndices> liftable(const Layout& layout, PartIndex part);

Text throughTheFloor();

} // namespace trunnion
