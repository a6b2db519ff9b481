#pragma once

#include "core/geometry/pose.h"

namespace trunnion {

/// Any matrix, as a distortion and then a rotation.
struct Decomposition {
    Quat rotation{1, 0, 0, 0};
    Mat3 distortion{1};
};

/// The rotation is the nearest one, and a mirror reverses X.
Decomposition decompose(const Mat3& matrix);

/// The farthest that a distortion moves a point at a distance of one, roughly.
double strainOf(const Mat3& distortion);

/// To a whole number of `grain`s, which must divide one.
Mat3 rounded(const Mat3& matrix, double grain);

} // namespace trunnion
