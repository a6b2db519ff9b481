#include "core/world/records.h"

#include "core/model/scene_properties.h"
#include "core/world/chunk_text.h"
#include "core/world/world_fields.h"

namespace trunnion {
namespace {

struct SceneRecord {
    WorldScene scene;
};

Fields fieldsOf(SceneRecord& record) {
    Fields fields = fieldsOf(record.scene);
    fields.insert(fields.end(), {field("map", {}, record.scene.map), field("exit_to", {}, record.scene.exitTo),
                                 field("space_x", {}, record.scene.inSpace.x, -1, 1),
                                 field("space_y", {}, record.scene.inSpace.y, -1, 1)});
    return fields;
}

struct ChunkRecord {
    ChunkAt at{0};
    std::string tiles;
};

Fields fieldsOf(ChunkRecord& record) {
    return {field("x", {}, record.at.x, 0), field("y", {}, record.at.y, 0), field("tiles", {}, record.tiles)};
}

void putChunk(Workpiece& work, const Terrain& terrain, const ChunkAt& at) {
    const NodeId id = chunkId(terrain.map(), at);
    if (terrain.chunk(at) != Terrain::levelChunk())
        putRecord(work, id, record_type::chunk, toJson(ChunkRecord{at, encodeChunk(*terrain.chunk(at))}).text);
    else if (work.draft().find(id) != nullptr)
        work.draft().remove(id);
}

/// An id as a word of another id.
std::string stemOf(const NodeId& id) {
    std::string stem = id.text();
    std::ranges::replace(stem, '@', '-');
    return stem;
}

} // namespace

std::vector<NodePtr> recordsOf(const Environment& environment, std::string_view type) {
    std::vector<NodePtr> records;
    for (const auto& [sequence, node] : environment.childrenOf(settingsId()))
        if (node->type.text() == type)
            records.push_back(node);
    return records;
}

void putRecord(Workpiece& work, const NodeId& id, std::string_view type, std::string json) {
    Node record{.id = id, .kind = NodeKind::Record, .parent = settingsId(), .type = PartType(type)};
    record.properties.set(property::data, RawJson{std::move(json)});
    if (const Node* known = work.draft().find(id); known != nullptr && known->kind == NodeKind::Record)
        work.draft().edit(id).properties = std::move(record.properties);
    else
        work.add(std::move(record));
}

Text unreadable(const Node& record, const Text& cause) {
    return Text::tr("The %1 \"%2\" cannot be read. %3").arg(record.type.text()).arg(record.id.text()).arg(cause);
}

NodeId chunkId(const Map& map, const ChunkAt& at) {
    return idOnMap(map.id, "chunk " + std::to_string(at.x) + ' ' + std::to_string(at.y));
}

NodeId dungeonSceneOf(const NodeId& location) {
    return NodeId("dungeon-" + stemOf(location));
}

NodeId dungeonMapOf(const NodeId& location) {
    return NodeId("dungeon-map-" + stemOf(location));
}

void putScene(Workpiece& work, const WorldScene& scene) {
    putRecord(work, scene.id, record_type::scene, toJson(SceneRecord{scene}).text);
}

void putTerrain(Workpiece& work, const Terrain& terrain, const Terrain* before) {
    const Map& map = terrain.map();
    if (before == nullptr || before->map() != map)
        putRecord(work, map.id, record_type::map, toJson(map).text);
    forEachInSquare(terrain.chunksAcross(), [&](const ChunkAt& at) {
        if (before == nullptr || before->chunk(at) != terrain.chunk(at))
            putChunk(work, terrain, at);
    });
}

NodeId sceneOfMap(const Environment& environment, const NodeId& map) {
    for (const NodePtr& record : recordsOf(environment, record_type::scene))
        if (const Result<WorldScene> scene = readScene(*record); scene && scene->map == map)
            return scene->id;
    return {};
}

Result<WorldScene> readScene(const Node& record) {
    return fromJson<SceneRecord>(record.get(property::data)).map([&](SceneRecord read) {
        read.scene.id = record.id;
        return read.scene;
    });
}

Result<Map> readMap(const Node& record) {
    return fromJson<Map>(record.get(property::data)).and_then([&](Map map) {
        map.id = record.id;
        return map.check().map([&] { return std::move(map); });
    });
}

Result<> readChunk(const Node& record, bool gone, Terrain& terrain) {
    return fromJson<ChunkRecord>(record.get(property::data)).and_then([&](const ChunkRecord& read) -> Result<> {
        if (std::max(read.at.x, read.at.y) >= terrain.chunksAcross())
            return refuse(Text::tr("It lies off its map."));
        std::shared_ptr<const Chunk> chunk = gone ? Terrain::levelChunk() : decodeChunk(read.tiles);
        if (!chunk)
            return refuse(Text::tr("Its tiles are damaged. Restore the model from a backup."));
        terrain.setChunk(read.at, std::move(chunk));
        return {};
    });
}

} // namespace trunnion
