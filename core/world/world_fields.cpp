#include "core/world/world_fields.h"

namespace trunnion {

std::vector<ChoiceName> namesOf(Rock /*rock*/) {
    return {{"sandstone", Text::tr("Sandstone")},
            {"limestone", Text::tr("Limestone")},
            {"granite", Text::tr("Granite")},
            {"basalt", Text::tr("Basalt")},
            {"clay", Text::tr("Clay")}};
}

std::vector<ChoiceName> namesOf(Habitat /*habitat*/) {
    return {{"land", Text::tr("Land")},
            {"sea", Text::tr("Sea")},
            {"fresh-water", Text::tr("Fresh water")},
            {"painted", Text::tr("Only where painted")}};
}

std::vector<ChoiceName> namesOf(SceneType /*type*/) {
    return {{"planet", Text::tr("Planet")}, {"field", Text::tr("Field")}, {"dungeon", Text::tr("Dungeon")}};
}

Fields fieldsOf(Interval& interval) {
    return {field("min", Text::tr("From"), interval.min, -100, 100),
            field("max", Text::tr("To"), interval.max, -100, 100)};
}

Fields fieldsOf(Occurrence& occurrence) {
    return {field("kind", Text::tr("Kind"), occurrence.kind),
            field("density", Text::tr("Share of tiles"), occurrence.density, 0, 1)};
}

Fields fieldsOf(Geology& geology) {
    return {field("rock", Text::tr("Rock"), geology.rock),
            field("hardness", Text::tr("Hardness"), geology.hardness, 0, 1)};
}

Fields fieldsOf(Biome& biome) {
    return {field("id", Text::tr("Id"), biome.id),
            field("name", Text::tr("Name"), biome.name),
            field("colour", Text::tr("Colour"), biome.colour),
            field("grip", Text::tr("Grip", "of the ground"), biome.grip, 0, 2),
            field("habitat", Text::tr("Habitat"), biome.habitat),
            field("rainfall", Text::tr("Humidity, %"), biome.rainfall),
            field("temperature", Text::tr("Temperature, °C"), biome.temperature),
            field("elevation", Text::tr("Share of the relief"), biome.elevation),
            field("geology", Text::tr("Geology"), biome.geology),
            listField("flora", Text::tr("Flora"), biome.flora, 16),
            listField("fauna", Text::tr("Fauna"), biome.fauna, 16),
            listField("materials", Text::tr("Building materials"), biome.materials, 16)};
}

Fields fieldsOf(NoiseLayer& layer) {
    return {field("frequency", Text::tr("Hills across"), layer.frequency, 0.1, 200),
            field("amplitude", Text::tr("Amplitude"), layer.amplitude, 0, 10),
            field("octaves", Text::tr("Octaves"), layer.octaves, 1, 8),
            field("ridged", Text::tr("Ridged"), layer.ridged)};
}

Fields fieldsOf(CurvePoint& point) {
    return {field("share", Text::tr("Share of the map"), point.share, 0, 1),
            field("height", Text::tr("Height"), point.height, CurvePoint::heights.from, CurvePoint::heights.to)};
}

Fields fieldsOf(MapGenerator& generator) {
    return {field("seed", Text::tr("Seed"), generator.seed, 0, std::numeric_limits<int>::max()),
            field("relief", Text::tr("Relief"), generator.relief, 0.001, 0.45),
            field("temperature", Text::tr("Temperature, °C"), generator.temperature, -40, 50),
            field("humidity", Text::tr("Humidity, %"), generator.humidity, 0, 100),
            field("river_basin", Text::tr("River basin, %"), generator.riverBasin, 0.01, 100),
            field("faults", Text::tr("Faults"), generator.faults, 0, 32),
            field("fault_strength", Text::tr("Fault strength"), generator.faultStrength, 0, 1),
            listField("noise", Text::tr("Noise layers"), generator.noise, 8),
            listField("curve", Text::tr("Elevation curve"), generator.curve, CurvePoint::most)};
}

Fields fieldsOf(SceneRules& rules) {
    return {field("gravity", Text::tr("Gravity, m/s²"), rules.gravity, SceneRules::gravities.from,
                  SceneRules::gravities.to),
            field("time_scale", Text::tr("Time scale"), rules.timeScale, SceneRules::timeScales.from,
                  SceneRules::timeScales.to),
            field("may_shape", Text::tr("Allow shaping"), rules.mayShape),
            field("may_build", Text::tr("Allow building"), rules.mayBuild)};
}

Fields fieldsOf(Map& map) {
    return {field("size", Text::tr("Tiles across"), map.size, Map::smallestSize, Map::largestSize),
            field("tile_size", Text::tr("Tile size, mm"), map.tileSize, Map::tileSizes.from, Map::tileSizes.to),
            field("height_step", Text::tr("Height step, mm"), map.heightStep),
            optionalField("generator", Text::tr("Generator"), map.generator),
            listField("biomes", Text::tr("Biomes"), map.biomes, mostBiomes)};
}

Fields fieldsOf(WorldScene& scene) {
    return {field("name", Text::tr("Name"), scene.name), field("type", Text::tr("Type"), scene.type),
            field("rules", Text::tr("Rules"), scene.rules)};
}

} // namespace trunnion
