#pragma once

#include <cstdint>
#include <glm/gtc/type_precision.hpp>

namespace trunnion {

/// A hash for open tables, which look only at its low bits. The standard one leaves a number as it is.
struct Scattered {
    std::size_t operator()(std::uint64_t key) const { return key * 0x9E3779B97F4A7C15U >> 32U; }
    std::size_t operator()(const glm::i64vec3& cell) const {
        return (*this)(cell.x * 73856093 + cell.y * 19349663 + cell.z * 83492791);
    }
};

} // namespace trunnion
