#pragma once

#include "core/geometry/pose.h"

#include <limits>

namespace trunnion {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

/// An axis-aligned box; empty until something is added.
struct Box {
    Vec3 min{infinity};
    Vec3 max{-infinity};

    [[nodiscard]] bool empty() const { return min.x > max.x; }
    [[nodiscard]] Vec3 centre() const { return (min + max) / 2.0; }
    [[nodiscard]] Vec3 size() const { return max - min; }
    [[nodiscard]] Box grown(Millimetres margin) const { return {min - margin, max + margin}; }
    [[nodiscard]] bool intersects(const Box& other) const {
        return min.x <= other.max.x && other.min.x <= max.x && min.y <= other.max.y && other.min.y <= max.y &&
               min.z <= other.max.z && other.min.z <= max.z;
    }
    /// The box around this one after `pose` has moved it.
    [[nodiscard]] Box moved(const Pose& pose) const {
        const Mat3 turn = glm::mat3_cast(pose.rotation);
        const Vec3 half = Mat3(glm::abs(turn[0]), glm::abs(turn[1]), glm::abs(turn[2])) * size() / 2.0;
        const Vec3 middle = pose.position + turn * centre();
        return {middle - half, middle + half};
    }

    void add(const Vec3& point) { add(Box{point, point}); }
    void add(const Box& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }

    friend bool operator==(const Box&, const Box&) = default;
};

} // namespace trunnion
