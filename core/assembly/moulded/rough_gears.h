#pragma once

#include "core/assembly/structure.h"

namespace trunnion {

/// Files place moulded gears roughly. One that is a little off its axle is taken to be on it. Two that are half a stud
/// out of line, so that their faces only abut, are put in mesh and marked as liable to slip, unless they are geared
/// together already, as in a gearbox.
void allowForRoughGears(const Layout& layout, const PartIndices& ordered, Structure& structure);

} // namespace trunnion
