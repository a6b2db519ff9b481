#include "core/world/heat_map.h"
#include "tests/terrain/grounds.h"

namespace trunnion::test {

class ClimateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void rainWarmthAndHeightEachDecideTheBiome() {
        const Biomes biomes{{.id = "dry", .rainfall = {0, 20}},
                            {.id = "cold", .temperature = {-50, 0}},
                            {.id = "high", .elevation = {0.8, 1}},
                            {.id = "mild", .rainfall = {40, 60}, .temperature = {10, 20}, .elevation = {0, 0.3}},
                            {.id = "sea", .habitat = Habitat::Sea}};
        const auto biomeAt = [&](const Climate& climate) { return biomes[biomeFor(climate, biomes)].id; };
        QCOMPARE(biomeAt({Habitat::Land, 50, 15, 0.1}), "mild");
        QCOMPARE(biomeAt({Habitat::Land, 10, 15, 0.1}), "dry");
        QCOMPARE(biomeAt({Habitat::Land, 50, -5, 0.1}), "cold");
        QCOMPARE(biomeAt({Habitat::Land, 50, 15, 0.9}), "high");
        QCOMPARE(biomeAt({Habitat::Sea, 50, 15, 0.1}), "sea");
        // No range holds these, so the nearest does.
        QCOMPARE(biomeAt({Habitat::Land, 25, 15, 0.1}), "dry");
        QCOMPARE(biomeAt({Habitat::Land, 35, 15, 0.1}), "mild");
    }

    void generatedTilesTakeTheBiomeOfTheirClimate() {
        const Biomes biomes{
            {.id = "dry", .rainfall = {0, 45}}, {.id = "cold", .temperature = {-50, 12}}, {.id = "rest"}};
        const Terrain terrain = generateTerrain({.size = 64, .biomes = biomes, .generator = MapGenerator()}).value();
        std::set<std::string> found;
        forEachInSquare(64, [&](const TileAt& at) {
            const Tile& tile = terrain.tile(at);
            const char* moist = tile.celsius() <= 12 ? "cold" : "rest";
            if (!tile.wet())
                QCOMPARE(*found.insert(terrain.biome(at).id).first, tile.humidity <= 45 ? "dry" : moist);
        });
        QCOMPARE(found.size(), 3U);
    }

    void eachHeatMapShowsItsOwnMeasure() {
        Terrain terrain = ramp(Degrees(0));
        forEachInSquare(16, [&](const TileAt& at) { terrain.edit(at) = {.temperature = 150, .drainage = 40}; });
        for (const auto& [layer, index, label] : {std::tuple(MapLayer::Temperature, 3, "25 °C"),
                                                  {MapLayer::Drainage, 1, "16 tiles"},
                                                  {MapLayer::Altitude, 1, "0 m"},
                                                  {MapLayer::Faults, 2, "0"}}) {
            const HeatMap map(terrain, layer);
            const LegendEntry entry = map.legend().at(slot(index));
            QCOMPARE(entry.label.english(), label);
            const glm::vec3 expected(entry.colour.red, entry.colour.green, entry.colour.blue);
            COMPARE_NEAR(glm::distance(map.colourAt({3, 3}), expected), 0, 5);
        }
    }

    void steepGroundShowsItsRock() {
        const auto colourOf = [](Degrees slope, Rock rock) {
            Terrain terrain = ramp(slope);
            terrain.setBiome(0, {.geology = {.rock = rock}});
            return HeatMap(terrain, MapLayer::Landscape).colourAt({8, 8});
        };
        QVERIFY(colourOf(Degrees(0), Rock::Basalt) == colourOf(Degrees(0), Rock::Sandstone));
        QVERIFY(colourOf(Degrees(60), Rock::Sandstone).r > 2 * colourOf(Degrees(60), Rock::Basalt).r);
    }
};

TRUNNION_SUITE(ClimateTest);

} // namespace trunnion::test

#include "climate_test.moc"
