#pragma once

#include "core/model/environment.h"
#include "core/world/terrain_land.h"
#include "core/world/world_scene.h"

#include <set>

namespace trunnion {

/// The scenes and maps of an environment, typed and kept in step with it; and which of them is shown.
class World {
public:
    using SolidSource = std::function<Obstacles(const Terrain& terrain)>;

    explicit World(const Environment& environment);
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    /// Oldest first. A plain model has none.
    [[nodiscard]] const std::vector<WorldScene>& scenes() const { return scenes_; }
    /// These four give null when there is none.
    [[nodiscard]] const WorldScene* findScene(const NodeId& id) const;
    [[nodiscard]] TerrainPtr terrainOf(const NodeId& map) const;
    [[nodiscard]] const WorldScene* scene() const { return findScene(shown_); }
    [[nodiscard]] TerrainPtr terrain() const;

    /// Choosing a scene is no edit.
    /// `arrival` is where a visitor starts; by default, the clearing nearest to the middle.
    void show(const NodeId& scene, std::optional<TileAt> arrival = {});
    /// Shows other tiles than the document has, as during a stroke, until the next edit or until given null.
    void preview(TerrainPtr terrain);
    [[nodiscard]] TerrainPtr shownTerrain() const { return preview_ ? preview_ : terrain(); }

    /// The shown scene, for driving and walking; null when there is none.
    [[nodiscard]] std::shared_ptr<const TerrainLand> land() const;
    /// Also to be called when its solids have changed without an edit.
    void setSolidSource(SolidSource source);

    /// The records that could not be read. They stay in the document.
    [[nodiscard]] const std::map<NodeId, Text>& faults() const { return faults_; }

    /// Where a visitor starts on the shown map, when show() was given no arrival. May be empty.
    std::function<std::optional<TileAt>()> playerStart;

    Signal<> sceneShown; ///< Another one, or none.
    Signal<> changed;    ///< Any scene, map, tile or preview; and after sceneShown.

private:
    void follow(const ChangeSet& changes);
    void loadScenes();
    void loadMaps(const std::set<NodeId>& ids);
    void loadChunk(const Change& change);

    const Environment& environment_;
    std::vector<WorldScene> scenes_;
    std::map<NodeId, std::shared_ptr<Terrain>> terrains_;
    std::map<NodeId, Text> faults_;
    NodeId shown_;
    std::optional<TileAt> arrival_;
    TerrainPtr preview_;
    SolidSource solidSource_;
    mutable std::shared_ptr<const TerrainLand> land_;
    Subscription following_;
};

} // namespace trunnion
