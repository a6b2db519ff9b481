#pragma once

#include "core/model/environment.h"

namespace trunnion {

/// How many building steps hold something, in a submodel or, for the empty id, in the model itself.
std::size_t countSteps(const Environment& environment, const NodeId& submodel = {});

} // namespace trunnion
