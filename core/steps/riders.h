#pragma once

#include "core/steps/joinery.h"

namespace trunnion::steps {

/// Tells what each axle carries from what bears it, and makes riders of the first.
void mountRiders(const Kit& kit, Joinery& joinery);

} // namespace trunnion::steps
