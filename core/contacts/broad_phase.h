#pragma once

#include "core/geometry/box.h"

#include <memory>
#include <vector>

namespace trunnion::solver {

/// Bullet's tree of moving boxes, keyed by small numbers.
class BroadPhase {
public:
    using Key = std::uint32_t;

    explicit BroadPhase(std::size_t keyCount);
    ~BroadPhase();

    void set(Key key, const Box& box);
    /// The keys whose boxes touch that of `key`, itself among them. The list lasts until the next call.
    const std::vector<Key>& touching(Key key);

private:
    struct Tree;
    std::unique_ptr<Tree> tree_;
};

} // namespace trunnion::solver
