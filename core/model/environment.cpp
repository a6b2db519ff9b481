#include "core/model/environment.h"

#include "core/model/transmission_properties.h"

namespace trunnion {

Environment::Environment() {
    nodes_[settingsId()] = std::make_shared<const Node>(Node{.id = settingsId(), .kind = NodeKind::Settings});
}

const NodePtr& Environment::find(const NodeId& id) const {
    static const NodePtr none;
    const auto found = nodes_.find(id);
    return found == nodes_.end() ? none : found->second;
}

const Environment::Children& Environment::childrenOf(const NodeId& parent) const {
    static const Children none;
    const auto found = children_.find(parent);
    return found == children_.end() ? none : found->second;
}

void Environment::apply(const ChangeSet& changes) {
    if (changes.empty())
        return;
    // Nodes leave their places first: another node of the same set may be taking one.
    for (const auto& [before, after] : changes) {
        if (!before || before->kind == NodeKind::Settings)
            continue;
        if (after && after->parent == before->parent && after->sequence == before->sequence)
            continue;
        const auto siblings = children_.find(before->parent);
        siblings->second.erase(before->sequence);
        if (siblings->second.empty())
            children_.erase(siblings);
    }
    for (const Change& change : changes)
        store(change);
    announce(changes);
}

void Environment::store(const Change& change) {
    const NodePtr& node = change.after;
    if (node && node->properties.valueOf(property::route) != nullptr)
        routed_.insert(node->id);
    else if (change.before)
        routed_.erase(change.before->id);
    if (!node) {
        nodes_.erase(change.before->id);
        return;
    }
    nodes_[node->id] = node;
    if (node->kind != NodeKind::Settings) {
        Children& siblings = children_[node->parent];
        siblings.insert_or_assign(siblings.end(), node->sequence, node);
    }
    nextSequence_ = std::max(nextSequence_, Sequence(slot(node->sequence) + 1));
}

void Environment::announce(const ChangeSet& changes) {
    std::vector<NodePtr> gone;
    std::vector<NodePtr> arrived;
    ChangeSet altered;
    for (const Change& change : changes) {
        if (!change.after)
            gone.push_back(change.before);
        else if (!change.before)
            arrived.push_back(change.after);
        else
            altered.push_back(change);
    }
    if (!gone.empty())
        removed(gone);
    if (!arrived.empty())
        added(arrived);
    if (!altered.empty())
        changed(altered);
    applied(changes);
}

} // namespace trunnion
