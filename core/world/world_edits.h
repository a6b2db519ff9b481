#pragma once

#include "core/world/records.h"

namespace trunnion {

/// Places what belongs on a freshly generated map, in place of what an earlier generation put there. It may level the
/// ground for it.
using Populate = std::function<void(Workpiece& work, const Bench& bench, Terrain& terrain)>;

/// A scene that is not in the document yet, with fresh ids and a free place in space.
WorldScene newScene(const Bench& bench, SceneType type, std::string name);

/// Adds a scene with its map, whose id is `scene.map`; or gives a scene new terrain. `populate` may be empty.
Result<Edit> placeScene(const Bench& bench, const WorldScene& scene, Terrain terrain, const Populate& populate);
Result<Edit> changeScene(const Bench& bench, const WorldScene& scene);
/// To a free tile of the space map.
Result<Edit> movePlanet(const Bench& bench, WorldScene planet, const TileAt& tile);
/// With its map, every record that is on that, the dungeons under it, and all that is kept to the scene.
Result<Edit> removeScene(const Bench& bench, const WorldScene& scene);
void dropScene(Workpiece& work, const Bench& bench, const NodeId& scene, const NodeId& map);
/// Makes parts, items and placed submodels appear in one scene alone; or, given none, in every scene.
Result<Edit> keepToScene(const Bench& bench, const NodeIds& ids, const NodeId& scene);
/// `after` has the size of `before`.
Result<Edit> changeTiles(const Bench& bench, const WorldScene& scene, const Terrain& before, const Terrain& after,
                         Text name);
/// The parts that go from map to map: all but scene items, and what is grounded in one scene.
PartIndices travellingParts(const Document& document);
/// Stands those parts on the ground at a point, as one rigid whole.
Result<Edit> putModelOn(const Bench& bench, const Terrain& terrain, const Vec2& point);

} // namespace trunnion
