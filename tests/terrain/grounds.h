#pragma once

#include "core/world/generator.h"
#include "core/world/world.h"
#include "core/world/world_edits.h"
#include "tests/support/test_model.h"

namespace trunnion::test {

inline Terrain generated(int size, const MapGenerator& generator, const NodeId& id = NodeId("map")) {
    return generateTerrain({.id = id, .size = size, .biomes = builtInBiomes(), .generator = generator}).value();
}

/// Sixteen metres square, and rising towards -Y from z = 0 in its middle.
inline Terrain ramp(Degrees slope, double grip = 0.8) {
    Terrain terrain({.id = NodeId("map"), .size = 16, .biomes = {{.id = "test", .name = "Test", .grip = grip}}});
    forEachInSquare(16, [&](const TileAt& at) {
        terrain.edit(at).ground = terrain.levelOf(-terrain.map().toWorld(at).y * std::tan(toRadians(slope)));
    });
    return terrain;
}

inline Result<Edit> sceneOf(const Editor& editor, const Terrain& terrain, const SceneRules& rules = {}) {
    const WorldScene scene{.id = NodeId("scene"), .name = "Test", .map = terrain.map().id, .rules = rules};
    return placeScene(editor.bench(), scene, terrain, {});
}

inline bool sameTiles(const Terrain& first, const Terrain& second) {
    bool same = first.map().size == second.map().size;
    forEachInSquare(first.map().size, [&](const TileAt& at) { same = same && first.tile(at) == second.tile(at); });
    return same;
}

} // namespace trunnion::test
