#include "core/world/records.h"
#include "core/world/world.h"
#include "core/world/world_edits.h"
#include "tests/support/test_model.h"

namespace trunnion::test {

class MapBudgetTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aDocumentHoldsSixteenOfTheLargestMaps() {
        TestModel model;
        const Bench bench = model.bench();
        const World world(model.document.environment());
        const auto add = [&](const std::string& name) {
            const Terrain terrain({.id = NodeId("map " + name), .size = 2000, .biomes = builtInBiomes()});
            return model.perform(placeScene(bench, {.id = NodeId(name), .map = terrain.map().id}, terrain, {}));
        };
        for (int number = 1; number <= 16; ++number)
            VERIFY_OK(add(std::to_string(number)));
        VERIFY_OK(add("16"));
        QVERIFY(refusalOf(add("17")).contains("64000000 tiles"));

        // As a file that was written by hand may have it.
        Workpiece work(bench);
        putTerrain(work, Terrain({.id = NodeId("extra"), .biomes = builtInBiomes()}));
        VERIFY_OK(model.perform(work.finish({})));
        QCOMPARE(world.scenes().size(), 16U);
        QVERIFY(!world.terrainOf(NodeId("extra")));
        QVERIFY(world.faults().contains(NodeId("extra")));
    }
};

TRUNNION_SUITE(MapBudgetTest);

} // namespace trunnion::test

#include "map_budget_test.moc"
