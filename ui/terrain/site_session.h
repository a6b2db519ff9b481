#pragma once

#include "core/world/brush.h"
#include "core/world/heat_map.h"
#include "core/world/world_edits.h"

class QWidget;

namespace trunnion {

/// What the pages of the Site dock share.
struct SiteSession {
    Editor& editor;
    World world{editor.environment()};
    Populate populate;
    Brush brush;
    MapLayer layer = MapLayer::Landscape;
    Signal<> layerChanged;

    /// Makes the map's terrain with the biomes as they are defined now, as one step, and shows the scene.
    void generate(const WorldScene& scene, Map map, QWidget* parent);
    /// A planet is generated from a fresh seed; any other scene starts level.
    void addScene(SceneType type, QWidget* parent);
    void frameMap();
    /// Puts a model that is buried, or high in the air, on the nearest clearing.
    void rescueModel();
};

} // namespace trunnion
