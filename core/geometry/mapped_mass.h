#pragma once

#include "core/geometry/mass.h"

namespace trunnion {

/// Of the same body at the same density, once a linear map has stretched, skewed or mirrored it.
inline MassProperties mappedMass(const MassProperties& mass, const Mat3& map) {
    const auto traceOf = [](const Mat3& matrix) { return matrix[0][0] + matrix[1][1] + matrix[2][2]; };
    const double swelling = std::abs(glm::determinant(map));
    // Second moments follow a linear map, as moments of inertia do not.
    const Mat3 moments = map * (Mat3(traceOf(mass.inertia) / 2) - mass.inertia) * glm::transpose(map) * swelling;
    return {mass.mass * swelling, map * mass.centre, Mat3(traceOf(moments)) - moments};
}

} // namespace trunnion
