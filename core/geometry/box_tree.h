#pragma once

#include "core/geometry/box.h"

#include <cstdint>
#include <memory>
#include <vector>

namespace trunnion {

/// An R-tree of boxes, keyed by small numbers.
class BoxTree {
public:
    using Key = std::uint32_t;

    BoxTree();
    BoxTree(const BoxTree& other);
    BoxTree(BoxTree&& other) noexcept;
    BoxTree& operator=(BoxTree other) noexcept;
    ~BoxTree();

    /// Gives a key its box; an empty box removes it. Queries see that after the next commit().
    void set(Key key, const Box& box);
    void commit();

    [[nodiscard]] std::vector<Key> touching(const Box& box) const;
    [[nodiscard]] std::vector<Key> along(const Ray& ray, Millimetres margin) const;
    [[nodiscard]] Box bounds() const;

private:
    struct Tree;
    std::unique_ptr<Tree> tree_;
};

} // namespace trunnion
