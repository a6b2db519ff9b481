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
    /// The ids that a biome may name.
    std::function<std::vector<std::string>(Reference)> offers;
    MapLayer layer = MapLayer::Landscape;
    Signal<> layerChanged;

    [[nodiscard]] const Brush& brush() const { return editor.mode().site.brush; }
    void changeMode(const std::function<void(EditingMode&)>& how);

    /// Makes the map's terrain with the biomes as they are defined now, as one step, and shows the scene.
    void generate(const WorldScene& scene, Map map, QWidget* parent);
    /// A planet is generated from a fresh seed; any other scene starts level.
    void addScene(SceneType type, QWidget* parent);
    void frameMap();
    /// Puts a model that is buried, or high in the air, on the nearest clearing.
    void rescueModel();
};

} // namespace trunnion
