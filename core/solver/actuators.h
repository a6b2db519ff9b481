#pragma once

#include "core/solver/compile.h"

namespace trunnion::solver {

/// Adds the drives, loads, brakes and pushes. Returns the parts whose have nothing to act against, and are left out.
PartIndices addActuators(CompiledModel& model, const Layout& layout, const Structure& structure);

} // namespace trunnion::solver
