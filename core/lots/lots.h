#pragma once

#include "core/assembly/layout.h"

namespace trunnion {

/// How many distinct pairs of type and colour the placed parts have. Scene items are not parts.
std::size_t countLots(const Layout& layout);

} // namespace trunnion
