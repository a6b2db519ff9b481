#include "core/model/presence.h"

#include "core/model/hierarchy.h"
#include "core/model/scene_properties.h"

namespace trunnion {

bool isScene(const Node& node) {
    return node.kind == NodeKind::Record && node.type.text() == sceneRecord;
}

bool isPresent(const Environment& environment, const Node& node, const NodeId& shown) {
    const std::optional<NodeId> home = node.properties.find(property::inScene);
    if (!home || *home == shown)
        return true;
    // Something that was pasted from another document would otherwise be nowhere.
    if (const NodePtr& scene = environment.find(*home); !scene || !isScene(*scene))
        return true;
    if (shown && environment.find(shown))
        return false;
    const Environment::Children& records = environment.childrenOf(settingsId());
    return std::ranges::find_if(records, [](const auto& entry) { return isScene(*entry.second); })->second->id == *home;
}

NodeIds keptToScenes(const Environment& environment) {
    NodeIds kept;
    for (const auto& [id, node] : environment.nodes())
        if (node->properties.valueOf(property::inScene) != nullptr && !submodelOf(environment, *node))
            kept.push_back(id);
    std::ranges::sort(kept, {}, [&](const NodeId& id) { return environment.at(id).sequence; });
    return kept;
}

} // namespace trunnion
