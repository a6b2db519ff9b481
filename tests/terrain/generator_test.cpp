#include "app/cli/commands.h"
#include "core/world/brush.h"
#include "core/world/heat_map.h"
#include "tests/editing/editor_window.h"
#include "tests/terrain/grounds.h"
#include "ui/terrain/biome_files.h"
#include "ui/terrain/height_images.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <sstream>

namespace trunnion::test {
namespace {

double meanOver(const Terrain& terrain, const std::function<double(const Tile&)>& measure) {
    double sum = 0;
    forEachInSquare(terrain.map().size, [&](const TileAt& at) { sum += measure(terrain.tile(at)); });
    return sum / (terrain.map().size * terrain.map().size);
}

/// Whether water can get from each wet tile to the sea without ever rising.
bool allWaterReachesTheSea(const Terrain& terrain) {
    std::set<std::pair<int, int>> reached;
    std::vector<TileAt> front;
    std::size_t wet = 0;
    forEachInSquare(terrain.map().size, [&](const TileAt& at) {
        wet += terrain.tile(at).wet() ? 1 : 0;
        if (terrain.tile(at).wet() && terrain.tile(at).water == seaLevel && reached.emplace(at.x, at.y).second)
            front.push_back(at);
    });
    const auto surfaceOf = [&](const TileAt& at) { return std::max(terrain.tile(at).water, terrain.tile(at).ground); };
    while (!front.empty()) {
        const TileAt from = front.back();
        front.pop_back();
        forEachIn(from - 1, from + 1, [&](const TileAt& at) {
            if (terrain.map().contains(at) && surfaceOf(at) >= surfaceOf(from) && reached.emplace(at.x, at.y).second)
                front.push_back(at);
        });
    }
    return wet == static_cast<std::size_t>(std::ranges::count_if(reached, [&](const std::pair<int, int>& at) {
               return terrain.tile({at.first, at.second}).wet();
           }));
}

} // namespace

class GeneratorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void commandGivesOneVariedMapForEachSeed() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("map.trunnion");
        QSet<QByteArray> files;
        for (const std::int64_t seed : {1LL, 42LL, -7LL, 987654321012LL, 1LL}) {
            std::ostringstream out;
            VERIFY_OK(writeTerrain(catalog(), {path.toStdString(), seed, 512}, Listing::Json, out));
            const QJsonObject summary = QJsonDocument::fromJson(out.str().c_str()).object();
            double sum = 0;
            int common = 0;
            for (const QJsonObject biomes = summary["biomes"].toObject(); const auto& share : biomes) {
                sum += share.toDouble();
                common += share.toDouble() > 0.01 ? 1 : 0;
            }
            COMPARE_NEAR(sum, 1, 1e-9);
            QVERIFY(common >= 5);
            for (const char* kind : {"settlement", "archaeology_site", "dungeon_entrance"})
                QVERIFY2(summary["locations"][kind].toInt() > 0, kind);
            COMPARE_NEAR(summary["altitude"][1].toDouble(), 0.11 * 512'000, 10);
            files.insert(contentsOf(path));
        }
        QCOMPARE(files.size(), 4);
        const LoadedModel model = loaded(path.toStdString());
        QVERIFY(writeModel(model.document->environment()) == contentsOf(path).toStdString());
    }

    void riversRunDownToTheSea() {
        for (int seed = 1; seed <= 4; ++seed) {
            const Terrain terrain = generated(120 + seed, {.seed = seed});
            QVERIFY(meanOver(terrain, [](const Tile& tile) { return tile.wet() && tile.water > seaLevel; }) > 0.004);
            QVERIFY(allWaterReachesTheSea(terrain));
        }
    }

    void eachSettingHasItsEffect() {
        const Terrain usual = generated(96, {});
        const auto sea = [](const Tile& tile) { return tile.ground < seaLevel; };
        COMPARE_NEAR(meanOver(generated(96, {.curve = {{0, -0.3}, {0.6, 0}, {1, 1}}}), sea), 0.6, 0.03);
        COMPARE_NEAR(generated(96, {.relief = 0.2}).altitudes().to, 19'200, 1);
        COMPARE_NEAR(meanOver(generated(96, {.temperature = 29}), &Tile::celsius) - meanOver(usual, &Tile::celsius), 10,
                     0.1);
        QVERIFY(meanOver(generated(96, {.humidity = 20}), &Tile::humidity) < meanOver(usual, &Tile::humidity) - 20);
        QVERIFY(meanOver(generated(96, {.riverBasin = 20}), &Tile::wet) < meanOver(usual, &Tile::wet));
        QVERIFY(!sameTiles(usual, generated(96, {.faults = 0})));
        QVERIFY(!sameTiles(usual, generated(96, {.noise = {{}}})));
    }

    void usersBiomesTakeTheirRanges() {
        const Result<Biomes> biomes = withBiomesOf("\xEF\xBB\xBF{\"biomes\": [{\"id\": \"ash\", \"name\": \"Ash\", "
                                                   "\"grip\": 0.2, \"elevation\": {\"min\": 0.3}}]}\r\n",
                                                   builtInBiomes());
        VERIFY_OK(biomes);
        const Terrain terrain = generateTerrain({.size = 64, .biomes = *biomes, .generator = MapGenerator()}).value();
        forEachInSquare(64, [&](const TileAt& at) {
            const bool high = !terrain.tile(at).wet() && terrain.tile(at).ground - seaLevel >= 0.3 * levelsOfRelief;
            QCOMPARE(terrain.biome(at).id == "ash", high);
            QCOMPARE(terrain.footingAt(terrain.centreOf(at)).grip == 0.2, high);
        });
    }

    void refusesByName() {
        QCOMPARE(refusalOf(generateTerrain({.size = 2001, .biomes = builtInBiomes()})),
                 "A map's size must be from 8 to 2000 tiles, and 2001 is not.");
        QVERIFY(refusalOf(generateTerrain({.size = 999, .tileSize = 5000})).contains("2000 m wide"));
        QCOMPARE(refusalOf(withBiomesOf("{\"biomes\": [{\"id\": \"bog\", \"name\": \"Bog\", \"grip\": -1}]}", {})),
                 "In \"bog\": \"grip\" must be a number from 0 to 2.");
        writeFile(biomesFolder().filePath("bad.json"), "{\"biomes\": [{\"id\": \"bog\"}]}");
        const QString refusal = refusalOf(loadBiomes());
        biomesFolder().remove("bad.json");
        QVERIFY2(refusal.contains("bad.json") && refusal.contains("bog"), qPrintable(refusal));
    }

    void storedTilesComeBackAndDamageIsNamed() {
        TestModel model;
        const Terrain terrain = generated(100, {.seed = 3});
        VERIFY_OK(model.perform(sceneOf(model.editor, terrain)));
        std::string file = model.saved();
        const TestModel reopened(readModel(file, catalog()).value());
        QVERIFY(sameTiles(*World(reopened.document.environment()).terrain(), terrain));

        file.replace(file.find("tiles") + 40, 4, "!!!!");
        const TestModel damaged(readModel(file, catalog()).value());
        const World world(damaged.document.environment());
        QCOMPARE(world.faults().size(), 1);
        QVERIFY(world.faults().begin()->second.english().find("chunk 0 0") != std::string::npos);
        QVERIFY(damaged.saved() == file);
    }

    void heightsGoThroughPngExactly() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("heights.png");
        const Terrain terrain = generated(70, {});
        VERIFY_OK(exportHeights(terrain, path));
        const QImage image(path);
        QCOMPARE(image.format(), QImage::Format_Grayscale16);
        QCOMPARE(image.pixelColor(30, 29).rgba64().red(), terrain.tile({30, 40}).ground);
        const Terrain back = importHeights(Terrain(terrain.map()), path).value();
        forEachInSquare(70, [&](const TileAt& at) { QCOMPARE(back.tile(at).ground, terrain.tile(at).ground); });
        writeFile(path, "not a picture");
        QVERIFY(refusalOf(importHeights(terrain, path)).contains("heights.png"));
    }

    void brushesDoWhatTheySay() {
        const Terrain slope = ramp(Degrees(20));
        const TileAt at(8, 8);
        const auto dabbed = [&](Terrain terrain, BrushKind kind) {
            dab(terrain, {kind, 5, 1, 7}, slope.centreOf(at));
            return terrain;
        };
        COMPARE_NEAR(dabbed(slope, BrushKind::Raise).altitude(at) - slope.altitude(at), 300, 1);
        COMPARE_NEAR(dabbed(slope, BrushKind::Lower).altitude(at) - slope.altitude(at), -300, 1);
        QCOMPARE(dabbed(slope, BrushKind::Raise).altitude({8, 14}), slope.altitude({8, 14}));
        QCOMPARE(dabbed(slope, BrushKind::Flatten).altitude({8, 10}), slope.altitude(at));
        QCOMPARE(dabbed(Terrain({.size = 16, .biomes = builtInBiomes()}), BrushKind::Paint).tile({8, 12}).biome, 7);
        Terrain spiked = slope;
        spiked.edit(at).ground += 900;
        COMPARE_NEAR(dabbed(spiked, BrushKind::Smooth).altitude(at) - slope.altitude(at), 100, 1);
        Terrain soft = slope;
        soft.setBiome(0, {.geology = {.hardness = 0}});
        COMPARE_NEAR(dabbed(soft, BrushKind::Raise).altitude(at) - slope.altitude(at), 400, 1);
    }

    void heatMapsMatchTheirLegends() {
        Terrain terrain = ramp(Degrees(0));
        terrain.edit({3, 3}).humidity = 75;
        const HeatMap humidity(terrain, MapLayer::Humidity);
        const LegendEntry entry = humidity.legend().at(3);
        QCOMPARE(entry.label.english(), "75 %");
        COMPARE_NEAR(humidity.colourAt({3, 3}).g, entry.colour.green, 3);
        QCOMPARE(HeatMap(terrain, MapLayer::Biomes).legend().at(0).label.english(), "Test, 100 %");
    }
};

TRUNNION_SUITE(GeneratorTest);

} // namespace trunnion::test

#include "generator_test.moc"
