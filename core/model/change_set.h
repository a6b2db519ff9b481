#pragma once

#include "core/model/node.h"

namespace trunnion {

/// One node before and after. Nothing before means added; nothing after means removed.
struct Change {
    NodePtr before;
    NodePtr after;

    [[nodiscard]] const NodeId& id() const { return (after ? after : before)->id; }
};

/// All that one edit touches, each node once.
using ChangeSet = std::vector<Change>;

ChangeSet inverted(ChangeSet changes);

/// The single step that does `first` and then `second`. Nodes that end as they began drop out.
ChangeSet combined(const ChangeSet& first, const ChangeSet& second);

} // namespace trunnion
