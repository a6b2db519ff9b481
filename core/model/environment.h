#pragma once

#include "core/base/signal.h"
#include "core/model/change_set.h"

#include <unordered_map>

namespace trunnion {

/// The source of truth: every node of a document, by id. It changes only by applying a ChangeSet.
class Environment {
public:
    using Children = std::map<Sequence, NodePtr>;

    Environment();

    /// Null when there is no such node.
    [[nodiscard]] const NodePtr& find(const NodeId& id) const;
    /// Only for an id that is known to exist.
    [[nodiscard]] const Node& at(const NodeId& id) const { return *nodes_.at(id); }
    [[nodiscard]] const NodeIdMap<NodePtr>& nodes() const { return nodes_; }
    /// The nodes that have a route: cords, belts and the like.
    [[nodiscard]] const NodeIdSet& routed() const { return routed_; }
    /// Oldest first. The empty id gives the top level, submodels and recipes included.
    [[nodiscard]] const Children& childrenOf(const NodeId& parent) const;
    [[nodiscard]] const Properties& settings() const { return at(settingsId()).properties; }
    /// Later than that of any node there has been.
    [[nodiscard]] Sequence nextSequence() const { return nextSequence_; }

    /// Applies all the changes and then announces them: removed, added, changed, and last the whole set.
    void apply(const ChangeSet& changes);

    Signal<std::vector<NodePtr>> removed;
    Signal<std::vector<NodePtr>> added;
    Signal<ChangeSet> changed;
    Signal<ChangeSet> applied;

private:
    void store(const Change& change);
    void announce(const ChangeSet& changes);

    NodeIdMap<NodePtr> nodes_;
    NodeIdSet routed_;
    std::unordered_map<NodeId, Children> children_;
    Sequence nextSequence_{1};
};

} // namespace trunnion
