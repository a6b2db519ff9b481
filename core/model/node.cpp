#include "core/model/node.h"

namespace trunnion {

// Both start with a control character, which ids in files may not hold.

const NodeId& settingsId() {
    static const NodeId id("\x01settings");
    return id;
}

NodeId recipeId(const PartType& type) {
    return NodeId("\x01recipe " + type.text());
}

} // namespace trunnion
