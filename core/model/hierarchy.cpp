#include "core/model/hierarchy.h"

namespace trunnion {
namespace {

/// The first of the node and its ancestors that `matches`, or null.
template <class Predicate>
const Node* climb(const Environment& environment, const Node* node, Predicate matches) {
    while (node != nullptr && !matches(*node))
        node = node->parent ? environment.find(node->parent).get() : nullptr;
    return node;
}

std::vector<NodePtr> outermostNodes(const Environment& environment, std::span<const NodeId> ids) {
    std::vector<NodePtr> nodes;
    NodeIdSet listed;
    listed.reserve(ids.size());
    for (const NodeId& id : ids)
        if (const NodePtr& node = environment.find(id); node && listed.insert(id).second)
            nodes.push_back(node);
    std::erase_if(nodes, [&](const NodePtr& node) {
        const auto holdsIt = [&](const Node& next) { return &next != node.get() && listed.contains(next.id); };
        return climb(environment, node.get(), holdsIt) != nullptr;
    });
    return nodes;
}

} // namespace

NodeId submodelOf(const Environment& environment, const Node& node) {
    const Node* found = climb(environment, &node, [](const Node& next) { return next.kind == NodeKind::Submodel; });
    return found == nullptr ? NodeId() : found->id;
}

bool isWithin(const Environment& environment, const Node& node, const NodeId& ancestor) {
    return climb(environment, &node, [&](const Node& next) { return next.id == ancestor; }) != nullptr;
}

bool inherits(const Environment& environment, const Node& node, const Property<bool>& flag) {
    return climb(environment, &node, [&](const Node& next) { return next.get(flag); }) != nullptr;
}

std::vector<NodePtr> withContents(const Environment& environment, std::span<const NodeId> ids) {
    std::vector<NodePtr> nodes = outermostNodes(environment, ids);
    for (std::size_t i = 0; i < nodes.size(); ++i)
        if (!nodes[i]->isPlaced())
            for (const auto& [sequence, child] : environment.childrenOf(nodes[i]->id))
                nodes.push_back(child);
    return nodes;
}

NodeIds outermost(const Environment& environment, std::span<const NodeId> ids) {
    NodeIds result;
    for (const NodePtr& node : outermostNodes(environment, ids))
        result.push_back(node->id);
    return result;
}

Pose frameOf(const Environment& environment, const InstancePath& path) {
    Pose frame;
    for (const NodeId& instance : path)
        frame = frame * environment.at(instance).pose;
    return frame;
}

NodeId submodelAt(const Environment& environment, const InstancePath& path) {
    return path.empty() ? NodeId() : environment.at(path.back()).submodel;
}

} // namespace trunnion
