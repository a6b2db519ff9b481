#pragma once

#include "core/model/environment.h"

namespace trunnion {

/// Collects an operation's changes over an environment, which it leaves untouched.
class Draft {
public:
    explicit Draft(const Environment& environment)
        : environment_(environment), nextSequence_(environment.nextSequence()) {}

    /// The node as the draft has it so far, or null.
    [[nodiscard]] const Node* find(const NodeId& id) const;
    /// An existing node, to be changed in place.
    Node& edit(const NodeId& id);
    /// Adds a node whose id is free, after all the others.
    Node& add(Node node);
    void remove(const NodeId& id);

    /// Tidies poses, and leaves out nodes that ended as they began.
    [[nodiscard]] ChangeSet finish();

private:
    struct Touched {
        NodePtr before;
        std::shared_ptr<Node> after;
    };
    Touched& touch(const NodeId& id);

    const Environment& environment_;
    Sequence nextSequence_;
    std::vector<Touched> touched_;
    NodeIdMap<std::size_t> positions_;
};

} // namespace trunnion
