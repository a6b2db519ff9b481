#pragma once

#include "core/records/fields.h"
#include "core/world/map.h"
#include "core/world/world_scene.h"

namespace trunnion {

std::vector<ChoiceName> namesOf(Rock rock);
std::vector<ChoiceName> namesOf(Habitat habitat);
std::vector<ChoiceName> namesOf(SceneType type);

Fields fieldsOf(Interval& interval);
Fields fieldsOf(Occurrence& occurrence);
Fields fieldsOf(Geology& geology);
Fields fieldsOf(Biome& biome);
Fields fieldsOf(NoiseLayer& layer);
Fields fieldsOf(CurvePoint& point);
Fields fieldsOf(MapGenerator& generator);
Fields fieldsOf(SceneRules& rules);
// These leave out ids.
Fields fieldsOf(Map& map);
Fields fieldsOf(WorldScene& scene);

} // namespace trunnion
