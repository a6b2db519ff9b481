#pragma once

#include "core/model/environment.h"

/// A document may hold several scenes. What has `property::inScene` is present in that one alone.
namespace trunnion {

inline constexpr std::string_view sceneRecord = "scene";

bool isScene(const Node& node);

/// Whether the node is there while `shown` is the scene. With none, the document's oldest is meant.
bool isPresent(const Environment& environment, const Node& node, const NodeId& shown);

/// The nodes that are kept to a scene.
NodeIds keptToScenes(const Environment& environment);

} // namespace trunnion
