#pragma once

#include "core/geometry/pose.h"

#include <cstdint>

namespace trunnion {

/// Scatters the bits of a lattice point and a seed, the same way on every machine.
inline std::uint32_t scrambled(const glm::ivec2& at, std::uint32_t seed) {
    std::uint32_t bits = static_cast<std::uint32_t>(at.x) * 0x8da6b343U +
                         static_cast<std::uint32_t>(at.y) * 0xd8163841U + seed * 0xcb1ab31fU;
    bits = (bits ^ bits >> 15U) * 0x2c1b3c6dU;
    return (bits ^ bits >> 13U) * 0x297a2d39U;
}

/// From 0 to 1.
inline double chanceAt(const glm::ivec2& at, std::uint32_t seed) {
    return scrambled(at, seed) / 4294967296.0;
}

/// Gradient noise, within about -1 to 1. GLM's has no seed, and takes several times as long.
inline double noiseAt(const Vec2& point, std::uint32_t seed) {
    // Truncating a positive number is a quick floor.
    constexpr int farOff = 1 << 20;
    const glm::ivec2 cell = glm::ivec2(point + double{farOff}) - farOff;
    const Vec2 within = point - Vec2(cell);
    const auto pull = [&](int x, int y) {
        const std::uint32_t bits = scrambled({cell.x + x, cell.y + y}, seed);
        return ((bits >> 24U) - 127.5) * (within.x - x) + ((bits >> 16U & 255U) - 127.5) * (within.y - y);
    };
    const Vec2 ease = within * within * within * (within * (within * 6.0 - 15.0) + 10.0);
    return glm::mix(glm::mix(pull(0, 0), pull(1, 0), ease.x), glm::mix(pull(0, 1), pull(1, 1), ease.x), ease.y) / 80;
}

} // namespace trunnion
