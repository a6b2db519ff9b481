#pragma once

#include "core/assembly/layout.h"

namespace trunnion {

/// More parts than this with their first sockets at one point are a heap, such as a script leaves at the origin.
inline constexpr std::size_t mostPartsAtOnePoint = 50;

/// Takes the parts of heaps out of `parts`, and returns them. They join nothing, since each pin would be in every hole.
PartIndices removeHeaps(const Layout& layout, PartIndices& parts);

} // namespace trunnion
