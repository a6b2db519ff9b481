#pragma once

#include "core/assembly/structure.h"

namespace trunnion {

/// Files often have moulded gears half a stud out of line, so that their faces only abut. Those are put in mesh, and
/// marked as liable to slip, unless the two are geared together already, as in a gearbox.
void allowForRoughGears(const Layout& layout, const PartIndices& ordered, Structure& structure);

} // namespace trunnion
