#pragma once

#include "core/geometry/pose.h"

namespace trunnion {

/// Any matrix, as a distortion and then a rotation.
struct Decomposition {
    Quat rotation{1, 0, 0, 0};
    Mat3 distortion{1};
};

/// The rotation is the nearest one, and a mirror reverses X. The distortion is rounded to a whole number of `grain`s.
Decomposition decompose(const Mat3& matrix, double grain);

} // namespace trunnion
