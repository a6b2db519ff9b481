#pragma once

#include "core/steps/joinery.h"

namespace trunnion::steps {

/// Nothing if the component can leave in a straight line, perhaps after a short sidestep, past those that `stays` is
/// true of. Otherwise one obstacle for each way that was tried: it cannot leave until one of them has.
Components obstaclesTo(const Kit& kit, const Joinery& joinery, ComponentIndex component,
                       const std::function<bool(ComponentIndex)>& stays);

} // namespace trunnion::steps
