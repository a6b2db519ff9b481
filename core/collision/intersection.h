#pragma once

#include "core/geometry/solid.h"

namespace trunnion {

/// All that the box passes through as it moves by `travel`.
Box swept(const Box& box, const Vec3& travel);

/// Whether two solids, of parts at the given poses, reach into each other by more than about `allowance`.
/// With `travel`, whether they do so anywhere while the second moves that far in a straight line.
bool intersect(const Solid& first, const Pose& firstPose, const Solid& second, const Pose& secondPose,
               Millimetres allowance, const Vec3& travel = Vec3(0));

} // namespace trunnion
