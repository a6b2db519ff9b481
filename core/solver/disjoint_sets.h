#pragma once

#include <cstdint>
#include <numeric>
#include <vector>

namespace trunnion::solver {

/// Sets of small numbers that can be merged. Each is known by its least member.
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count = 0) { reset(count); }

    void reset(std::size_t count) {
        parents_.resize(count);
        std::iota(parents_.begin(), parents_.end(), 0U);
    }
    std::uint32_t find(std::uint32_t member) {
        while (parents_[member] != member)
            member = parents_[member] = parents_[parents_[member]];
        return member;
    }
    void merge(std::uint32_t a, std::uint32_t b) {
        a = find(a);
        b = find(b);
        parents_[std::max(a, b)] = std::min(a, b);
    }

private:
    std::vector<std::uint32_t> parents_;
};

} // namespace trunnion::solver
