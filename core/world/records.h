#pragma once

#include "core/model/presence.h"
#include "core/operations/workpiece.h"
#include "core/world/terrain.h"
#include "core/world/world_scene.h"

namespace trunnion {

/// The records of a type, oldest first.
std::vector<NodePtr> recordsOf(const Environment& environment, std::string_view type);
/// Adds a record, or replaces the data of the one with this id. `json` must be compact, with sorted keys.
void putRecord(Workpiece& work, const NodeId& id, std::string_view type, std::string json);
/// Says which record could not be read, and why.
Text unreadable(const Node& record, const Text& cause);

NodeId chunkId(const Map& map, const ChunkAt& at);
/// The ids of the scene and the map that lie under a location.
NodeId dungeonSceneOf(const NodeId& location);
NodeId dungeonMapOf(const NodeId& location);

void putScene(Workpiece& work, const WorldScene& scene);
/// Writes the map, and those of its chunks that `before` does not share.
void putTerrain(Workpiece& work, const Terrain& terrain, const Terrain* before = nullptr);

/// The scene that shows a map; none if there is no such scene.
NodeId sceneOfMap(const Environment& environment, const NodeId& map);

Result<WorldScene> readScene(const Node& record);
Result<Map> readMap(const Node& record);
/// Puts a chunk's record into its terrain; or, once the record is `gone`, level ground.
Result<> readChunk(const Node& record, bool gone, Terrain& terrain);

namespace record_type {
inline constexpr std::string_view scene = sceneRecord;
inline constexpr std::string_view map = "map";
inline constexpr std::string_view chunk = "chunk";
} // namespace record_type

} // namespace trunnion
