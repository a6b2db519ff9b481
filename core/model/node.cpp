#include "core/model/node.h"

namespace trunnion {

const NodeId& settingsId() {
    static const NodeId id(reservedIdMark + std::string("settings"));
    return id;
}

NodeId recipeId(const PartType& type) {
    return NodeId(reservedIdMark + ("recipe " + type.text()));
}

} // namespace trunnion
