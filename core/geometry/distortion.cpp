#include "core/geometry/distortion.h"

namespace trunnion {
namespace {

/// Averaging a matrix with its inverse transpose converges on the rotation of its polar decomposition.
Mat3 nearestRotation(Mat3 matrix) {
    for (int round = 0; round < 40; ++round) {
        const Mat3 next = (matrix + glm::transpose(glm::inverse(matrix))) / 2.0;
        const Mat3 change = next - std::exchange(matrix, next);
        if (glm::length(change[0]) + glm::length(change[1]) + glm::length(change[2]) < 1e-9)
            break;
    }
    return matrix;
}

} // namespace

Decomposition decompose(const Mat3& matrix) {
    const double volume = glm::determinant(matrix);
    Decomposition parts;
    if (std::abs(volume) > 1e-9) {
        const Mat3 proper(volume < 0 ? -matrix[0] : matrix[0], matrix[1], matrix[2]);
        parts.rotation = glm::normalize(glm::quat_cast(nearestRotation(proper)));
    }
    parts.distortion = glm::transpose(glm::mat3_cast(parts.rotation)) * matrix;
    return parts;
}

double strainOf(const Mat3& distortion) {
    const Mat3 change = distortion - Mat3(1);
    return std::max({glm::length(change[0]), glm::length(change[1]), glm::length(change[2])});
}

Mat3 rounded(const Mat3& matrix, double grain) {
    const double steps = std::round(1 / grain);
    const auto column = [&](int axis) { return glm::round(matrix[axis] * steps) / steps + 0.0; };
    return {column(0), column(1), column(2)};
}

} // namespace trunnion
