#pragma once

#include "core/geometry/solid.h"

namespace trunnion {

/// Whether two solids, of parts at the given poses, reach into each other by more than about `allowance`.
bool intersect(const Solid& first, const Pose& firstPose, const Solid& second, const Pose& secondPose,
               Millimetres allowance);

} // namespace trunnion
