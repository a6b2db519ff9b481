#pragma once

#include <cstdint>

namespace trunnion::site {

/// Seeded chance that is the same on every platform, which the standard distributions are not (SplitMix64).
class Dice {
public:
    explicit Dice(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t mixed = state_ += 0x9e3779b97f4a7c15U;
        mixed = (mixed ^ (mixed >> 30U)) * 0xbf58476d1ce4e5b9U;
        mixed = (mixed ^ (mixed >> 27U)) * 0x94d049bb133111ebU;
        return mixed ^ (mixed >> 31U);
    }
    /// From 0 to just under 1.
    double share() { return static_cast<double>(next() >> 11U) * 0x1p-53; }
    /// Both ends included.
    int between(int low, int high) { return low + static_cast<int>(share() * (high - low + 1)); }

private:
    std::uint64_t state_;
};

} // namespace trunnion::site
