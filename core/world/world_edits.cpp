#include "core/world/world_edits.h"

#include "core/model/hierarchy.h"
#include "core/model/scene_properties.h"
#include "core/world/space.h"
#include "core/world/tile_budget.h"

namespace trunnion {
namespace {

void removeRecords(Workpiece& work, const Bench& bench, const std::function<bool(const Node&)>& unwanted) {
    for (const auto& [sequence, node] : bench.environment().childrenOf(settingsId()))
        if (unwanted(*node))
            work.draft().remove(node->id);
}

Text shapingForbidden(const WorldScene& scene) {
    return Text::tr("The rules of \"%1\" do not allow shaping its terrain. Tick Allow shaping in its rules.")
        .arg(scene.name);
}

/// How far the deepest of the parts would lie under ground that faces `up`, after a motion.
Millimetres depthInGround(const Layout& layout, std::span<const PartIndex> parts, const Terrain& terrain,
                          const Pose& motion, const Vec3& up) {
    Millimetres depth = -infinity;
    for (const PartIndex part : parts)
        for (const Pose pose = motion * layout[part].pose; const Solid& solid : layout[part].definition->solids) {
            const Vec3 lowest = pose.point(solid.support(pose.inverse().direction(-up)));
            depth = std::max(depth, terrain.footingAt(lowest).height - lowest.z);
        }
    return depth;
}

} // namespace

WorldScene newScene(const Bench& bench, SceneType type, std::string name) {
    return {.id = bench.ids.next(),
            .name = std::move(name),
            .type = type,
            .map = bench.ids.next(),
            .inSpace = space::placeOf(space::vacancyIn(bench.environment()).value_or(TileAt(0)))};
}

Result<Edit> placeScene(const Bench& bench, const WorldScene& scene, Terrain terrain, const Populate& populate) {
    const bool isNew = !bench.environment().find(scene.id);
    if (!isNew && !scene.rules.mayShape)
        return refuse(shapingForbidden(scene));
    if (const Result<> room = checkRoomFor(bench.environment(), terrain.map()); !room)
        return refuse(room.error());
    Workpiece work(bench);
    putScene(work, scene);
    if (populate && terrain.map().generator)
        populate(work, bench, terrain);
    std::set<NodeId> chunks;
    forEachInSquare(terrain.chunksAcross(), [&](const ChunkAt& at) { chunks.insert(chunkId(terrain.map(), at)); });
    removeRecords(work, bench, [&](const Node& record) {
        return record.type.text() == record_type::chunk && mapOfId(record.id) == scene.map &&
               !chunks.contains(record.id);
    });
    putTerrain(work, terrain);
    return work.finish(isNew ? Text::tr("Add Scene") : Text::tr("Generate Terrain"));
}

Result<Edit> changeScene(const Bench& bench, const WorldScene& scene) {
    Workpiece work(bench);
    putScene(work, scene);
    return work.finish(Text::tr("Change Scene"));
}

Result<Edit> movePlanet(const Bench& bench, WorldScene planet, const TileAt& tile) {
    planet.inSpace = space::placeOf(tile);
    return space::checkFree(bench.environment(), tile, planet.id).and_then([&] { return changeScene(bench, planet); });
}

Result<Edit> removeScene(const Bench& bench, const WorldScene& scene) {
    Workpiece work(bench);
    dropScene(work, bench, scene.id, scene.map);
    return work.finish(Text::tr("Remove Scene"));
}

void dropScene(Workpiece& work, const Bench& bench, const NodeId& scene, const NodeId& map) {
    for (const auto& [sequence, record] : bench.environment().childrenOf(settingsId()))
        if (mapOfId(record->id) == map && work.draft().find(dungeonMapOf(record->id)) != nullptr)
            dropScene(work, bench, dungeonSceneOf(record->id), dungeonMapOf(record->id));
    removeRecords(work, bench, [&](const Node& record) {
        return record.id == scene || record.id == map || mapOfId(record.id) == map;
    });
    NodeIds kept = keptToScenes(bench.environment());
    std::erase_if(kept, [&](const NodeId& id) { return bench.environment().at(id).get(property::inScene) != scene; });
    work.remove(kept);
}

Result<Edit> keepToScene(const Bench& bench, const NodeIds& ids, const NodeId& scene) {
    if (ids.empty() || !bench.scope.empty())
        return refuse(Text::tr("Select parts, items or whole submodels first."));
    Workpiece work(bench);
    for (const NodePtr& node : withContents(bench.environment(), ids))
        if (node->isPlaced() && !submodelOf(bench.environment(), *node))
            work.draft().edit(node->id).properties.set(property::inScene, scene);
    return work.finish(scene ? Text::tr("Keep in This Scene") : Text::tr("Show in Every Scene"));
}

Result<Edit> changeTiles(const Bench& bench, const WorldScene& scene, const Terrain& before, const Terrain& after,
                         Text name) {
    if (!scene.rules.mayShape)
        return refuse(shapingForbidden(scene));
    Workpiece work(bench);
    putTerrain(work, after, &before);
    return work.finish(std::move(name));
}

PartIndices travellingParts(const Document& document) {
    const Layout& layout = document.layout();
    PartIndices parts = layout.all();
    std::erase_if(parts, [&](PartIndex index) {
        const PlacedPart& part = layout[index];
        return part.definition->item ||
               (part.grounded && document.environment().at(nodeInScope(part, {})).get(property::inScene));
    });
    return parts;
}

Result<Edit> putModelOn(const Bench& bench, const Terrain& terrain, const Vec2& point) {
    const Layout& layout = bench.layout();
    const PartIndices parts = travellingParts(bench.document);
    if (parts.empty())
        return refuse(Text::tr("There is no model to put on the map. Build one, or open an example, first."));
    Box bounds;
    for (const PartIndex part : parts)
        bounds.add(layout[part].bounds);

    // A model that rests on the ground is taken to be square with it, and any other to be level.
    const Vec3 upHere = terrain.footingAt(bounds.centre()).normal;
    const bool resting = std::abs(depthInGround(layout, parts, terrain, {}, upHere)) < 0.5;
    const Footing there = terrain.footingAt(point);
    Pose motion =
        Pose{{point, there.height}, rotationBetween(resting ? upHere : zAxis, there.normal)} * Pose{-bounds.centre()};
    if (const Millimetres depth = depthInGround(layout, parts, terrain, motion, there.normal); std::isfinite(depth))
        motion.position.z += depth;

    PartPoses poses;
    for (const PartIndex part : parts)
        poses.push_back({part, motion * layout[part].pose});
    Workpiece work(bench);
    work.pose(poses);
    return work.finish(Text::tr("Put Model on Map"));
}

} // namespace trunnion
