#include "core/lots/bill.h"
#include "core/model/material_properties.h"
#include "core/model/node_properties.h"
#include "core/operations/submodels.h"
#include "core/simulation/simulation.h"
#include "core/site/definition_edits.h"
#include "core/site/dice.h"
#include "core/site/part_materials.h"
#include "core/site/plans.h"
#include "core/site/populating.h"
#include "core/site/shapes.h"
#include "core/site/site_draft.h"
#include "core/site/site_tools.h"
#include "core/world/generator.h"
#include "tests/sites/test_site.h"

using namespace trunnion;
using namespace trunnion::site;
using namespace trunnion::test;

namespace {

void buildRoom(TestSite& field) {
    for (const Cell cell : {Cell{5, 5}, Cell{6, 5}}) {
        VERIFY_OK(field.build("floor", cell));
        VERIFY_OK(field.build("wall", cell, 0));
        VERIFY_OK(field.build(cell.x == 5 ? "door" : "window", cell, 180));
        VERIFY_OK(field.build("wall", cell, cell.x == 5 ? 90 : 270));
        VERIFY_OK(field.build("ceiling", cell));
    }
}

} // namespace

class SiteBuildingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void anchorsLieAtCentresBordersAndCorners() {
        QCOMPARE(berthOf({2, 3}, Slot::WallN).anchor.position(), Vec2(2, 3.5));
        QCOMPARE(berthOf({2, 3}, Slot::WallN).anchor.type(), AnchorType::Border);
        QCOMPARE(berthOf({0, 0}, Slot::PostSW).anchor.type(), AnchorType::Intersection);
        QCOMPARE(berthOf({0, 0}, Slot::PostSW).anchor.cells().size(), 4U);
        AnchorMap anchors;
        QVERIFY(anchors.occupy(berthOf({2, 3}, Slot::PostNE), NodeId("a")));
        QVERIFY(!anchors.occupy(berthOf({3, 4}, Slot::PostSW), NodeId("b")));
        anchors.release(berthOf({3, 3}, Slot::PostNW));
        QVERIFY(anchors.occupied().empty());
    }

    void twoWallsCannotShareABorder() {
        TestSite field;
        VERIFY_OK(field.build("wall", {5, 5}));
        QCOMPARE(refusalOf(field.build("wall", {5, 6}, 180)), "Taken by Wall");
        field.undo();
        VERIFY_OK(field.build("wall", {5, 6}, 180));
        QCOMPARE(snapped(field.now(), constructionOf(builtInDefinitions(), "wall", {}), {7.4, 7.1}).angle, 270);
    }

    void rulesAreNamed() {
        TestSite field;
        QCOMPARE(refusalOf(field.build("door", {5, 5})), "Needs a floor");
        QCOMPARE(refusalOf(field.build("ceiling", {5, 5})), "Needs a wall, post or ceiling beside it");
        QCOMPARE(refusalOf(field.build("floor", {40, 5})), "That is off the map");
        buildRoom(field);
        VERIFY_OK(field.add("bed", {5, 5}, 270));
        QCOMPARE(refusalOf(field.add("table", {6, 5})), "Taken by Bed");
        field.scene.rules.mayBuild = false;
        VERIFY_OK(field.perform(changeScene(field.bench(), field.scene)));
        QCOMPARE(refusalOf(field.build("wall", {9, 9})), "This scene's rules forbid building");
    }

    void aClosedRoomIsAirtightUntilAnyPieceGoes() {
        TestSite field;
        buildRoom(field);
        VERIFY_OK(field.add("anvil", {6, 5}));
        QCOMPARE(field.live.buildings().size(), 1U);
        QVERIFY(field.live.buildings().front().airtight());
        QCOMPARE(field.live.buildings().front().category, BuildingType::Workshop);
        for (const Slot slot : {Slot::WallN, Slot::WallW, Slot::WallS, Slot::Ceiling, Slot::Floor}) {
            VERIFY_OK(field.remove({5, 5}, slot));
            QVERIFY(field.live.buildings().front().leaks == std::vector{berthOf({5, 5}, slot)});
            QCOMPARE(field.live.buildings().front().interior.size(), slot == Slot::Ceiling ? 1U : 2U);
            field.undo();
            QVERIFY(field.live.buildings().front().airtight());
        }
    }

    void materialsGoByDottedPrefix() {
        QVERIFY(fallsUnder("metal.ingot.iron", "metal.ingot"));
        QVERIFY(!fallsUnder("metal.ingots", "metal.ingot"));
        TestSite field;
        VERIFY_OK(field.build("wall", {5, 5}, 0, "metal.ingot.copper"));
        Entity wall = *field.now().entities().begin()->second;
        QVERIFY(bodyOf(field.now(), wall).coats.front() ==
                (Coat{Colour::fromRgb(0xc8794a), field.now().definitions().texture("plates"), 0.9}));
        wall.construction->materials = {"food.apple"};
        QCOMPARE(refusalOf(field.place(wall, {8, 8})),
                 "Wall cannot be made of \"food.apple\". Choose another material.");
    }

    void aSubmodelBecomesARecipe() {
        TestSite field(R"({"command": "create", "id": "a", "type": "strip.5"})");
        VERIFY_OK(field.perform(defineSubmodel(field.bench(), idsOf({"a"}), "Gate", NodeId("gate"))));
        VERIFY_OK(field.perform(makeRecipeOf(field.bench(), NodeId("gate"))));
        VERIFY_OK(field.build(RecipeId(field.now().definitions().recipes.back().id), {30, 20}, 90));
        const Box bounds = field.layout()[field.layout().all().at(0)].exactBounds();
        COMPARE_NEAR(bounds.centre().x, 10'500, 0.01);
        QVERIFY(bounds.size().y > bounds.size().x);
        VERIFY_OK(field.remove({30, 20}, Slot::Object));
        QCOMPARE(field.layout().size(), 0U);
    }

    void aPartTakesItsMaterialsWeightShineAndValue() {
        TestSite field(R"({"command": "create", "id": "a", "type": "strip.5"})");
        const double steel = field["a"].mass().mass.value;
        ItemData aluminium = *builtInDefinitions().item("metal.ingot.aluminium");
        COMPARE_NEAR(totalsOf(billOf(field.document, {})).cost, steel / 7850 * 12, 1e-9);
        VERIFY_OK(field.perform(makePartsOf(field.bench(), idsOf({"a"}), &aluminium)));
        COMPARE_NEAR(field["a"].mass().mass.value, steel * 2.7 / 7.85, 1e-9);
        COMPARE_NEAR(totalsOf(billOf(field.document, {})).cost, steel / 7850 * 9, 1e-9);
        QCOMPARE(field["a"].node->get(property::materialShine), 0.85);
        VERIFY_OK(
            field.perform(setProperties(field.bench(), idsOf({"a"}), {assign(property::colour, Colour{1, 2, 3})})));
        aluminium.weight = {15'700};
        VERIFY_OK(field.perform(define(field.bench(), {.items = {aluminium}})));
        const TestModel reopened(readModel(field.saved(), catalog()).value());
        COMPARE_NEAR(reopened["a"].mass().mass.value, 2 * steel, 1e-9);
        QCOMPARE(toHex(reopened["a"].colour), "#010203");
    }

    void aFileNeedOnlyNameAPartsMaterial() {
        const auto strip = [](const QString& material) {
            return QString(R"({"format": "trunnion", "version": 1, "commands": [
                {"command": "create", "id": "a", "type": "strip.5", "material": {"item": "%1"}}]})")
                .arg(material)
                .toStdString();
        };
        const TestModel lead(readModel(strip("Metal.Ingot.Lead"), catalog()).value());
        COMPARE_NEAR(lead["a"].mass().mass.value, lead["a"].definition->mass.mass.value * 11.3 / 7.85, 1e-9);
        QVERIFY(refusalOf(readModel(strip("mithril"), catalog())).contains("mithril"));
    }

    void itemsWithOneUidShareAComponent() {
        TestSite field;
        const auto change = [&](const char* id, const std::function<void(Weight&)>& how) {
            ItemData item = *field.now().definitions().item(id);
            how(item.weight.value());
            VERIFY_OK(field.perform(define(field.bench(), {.items = {item}})));
        };
        const auto grams = [&](const char* id) { return field.now().definitions().item(id)->weight.value().grams; };
        const double iron = grams("metal.ingot.iron");
        for (const char* id : {"metal.ingot.lead", "metal.ingot.aluminium"})
            change(id, [](Weight& weight) { weight.uid = "heavy"; });
        QCOMPARE(grams("metal.ingot.aluminium"), 11'300);
        change("metal.ingot.aluminium", [](Weight& weight) { weight.grams = 5; });
        QCOMPARE(grams("metal.ingot.lead"), 5);
        QCOMPARE(grams("metal.ingot.iron"), iron);
    }

    void aDefinitionGoesOnlyWhenNothingNeedsIt() {
        TestSite field;
        VERIFY_OK(field.perform(
            define(field.bench(), {.items = {{.id = "pebble", .name = "Pebble"}, {.id = "food.apple"}}})));
        VERIFY_OK(field.lay({"pebble"}, {3, 3}));
        QVERIFY(refusalOf(undefine(field.bench(), Reference::Item, "pebble")).startsWith("Pebble on a map"));
        field.undo();
        for (const char* id : {"pebble", "food.apple"})
            VERIFY_OK(field.perform(undefine(field.bench(), Reference::Item, id)));
        QCOMPARE(field.now().definitions().item("pebble"), nullptr);
        QCOMPARE(field.now().definitions().item("food.apple")->name, "Apple");
        QVERIFY(refusalOf(undefine(field.bench(), Reference::Item, "food.apple")).contains("built in"));
    }

    void aPartsMaterialChangesItsSimulatedMass() {
        TestModel model(R"({"command": "create", "id": "a", "type": "strip.5", "position": [0, 0, 1000]})");
        const auto fallingMass = [&] {
            Simulation simulation(model.layout(), model.structure(), {.contacts = false});
            simulation.advanceTo(Seconds(0.2));
            return 2e9 * simulation.energies().kinetic.value / std::pow(simulation.read(model.part("a")).velocity.z, 2);
        };
        const double steel = model["a"].definition->mass.mass.value;
        COMPARE_NEAR(fallingMass(), steel, 1e-6);
        VERIFY_OK(
            model.perform(makePartsOf(model.bench(), idsOf({"a"}), builtInDefinitions().item("metal.ingot.lead"))));
        COMPARE_NEAR(fallingMass(), steel * 11.3 / 7.85, 1e-6);
    }

    void aBadDefinitionIsRefusedByName_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, QString file, const char* words) {
            QTest::newRow(name) << file.replace('\'', '"') << QString(words).replace('\'', '"');
        };
        row("range", "{'items': [{'id': 'fuel', 'flammable': {'flammability': 2}}]}",
            "In 'fuel': In 'flammable': 'flammability' must be a number from 0 to 1.");
        row("field", "{'items': [{'id': 'fuel', 'wieght': 1}]}", "In 'fuel': There is no field called 'wieght'.");
        row("id", "{'items': [{'id': 'a..b'}]}", "In 'a..b': An id is");
        row("model", "{'recipes': [{'id': 'arch', 'model': 'none'}]}", "In 'arch': There is no model called 'none'.");
        row("slot", "{'recipes': [{'id': 'arch', 'slots': ['up']}]}", "In 'arch': 'slots' must be one of floor");
        row("prefix", "{'recipes': [{'id': 'arch', 'parts': [{'accepts': [{'min_item_id': 'metal.ing'}]}]}]}",
            "In 'arch': No item falls under 'metal.ing'.");
        row("cut short", "{'items': [", "Line 1 is not valid JSON");
    }
    void aBadDefinitionIsRefusedByName() {
        QFETCH(QString, file);
        QFETCH(QString, words);
        const TestModel model;
        QCOMPARE(refusalOf(importDefinitions(model.bench(), file.toStdString())).left(words.size()), words);
    }

    void aDefinitionFileExtendsTheBuiltInOnes() {
        VERIFY_OK(builtInDefinitions().check());
        TestSite field;
        VERIFY_OK(field.perform(importDefinitions(field.bench(), toJson(builtInDefinitions()).text)));
        VERIFY_OK(field.perform(importDefinitions(
            field.bench(), "\xef\xbb\xbf{\"Items\":\r\n[{\"id\": \"metal.ingot.tin\", \"Tint\": \"RED\"}]}")));
        VERIFY_OK(field.build("wall", {5, 5}, 0, "metal.ingot.tin"));
        QCOMPARE(field.now().entities().begin()->second->construction->materials.front(), "metal.ingot.tin");
        for (const Biome& biome : builtInBiomes()) {
            for (const auto& living : {biome.flora, biome.fauna})
                for (const Occurrence& each : living)
                    QVERIFY2(builtInDefinitions().entity(each.kind), each.kind.text().c_str());
            for (const ItemId& material : biome.materials)
                QVERIFY2(builtInDefinitions().item(material), material.text().c_str());
        }
    }

    void anUnreadableRecordIsReportedAndKept() {
        TestSite field;
        const Bench bench = field.bench();
        Workpiece work(bench);
        putRecord(work, idOnMap(NodeId("map"), "odd"), entityRecord, "{\"wings\":2}");
        VERIFY_OK(field.perform(work.finish({})));
        QVERIFY(field.now().faults().at(0).english().find("wings") != std::string::npos);
        QVERIFY(field.saved().find("wings") != std::string::npos);
    }

    void randomEditsSaveAndUndo() {
        TestSite field;
        const std::string before = field.saved();
        Dice dice(7);
        int placed = 0;
        for (int i = 0; i < 200; ++i) {
            const Recipe& recipe = builtInDefinitions().recipes[dice.next() % builtInDefinitions().recipes.size()];
            placed += field.build(recipe.id, {dice.between(3, 7), dice.between(3, 7)}, 90 * dice.between(0, 1)) ? 1 : 0;
        }
        QCOMPARE(std::ssize(field.now().anchors().occupied()), placed);
        const TestModel reopened(readModel(field.saved(), catalog()).value());
        QVERIFY(Site(reopened.document.environment(), field.world.terrain()).anchors().occupied() ==
                field.now().anchors().occupied());
        for (int i = 0; i < placed; ++i)
            field.undo();
        QCOMPARE(field.saved(), before);
    }

    void aSettlementFollowsItsFields() {
        TestSite field;
        Location town{.name = "Town", .cell = {20, 20}, .settlement = Settlement{0, 0, 1, {Regime::Anarchy, 0}}};
        VERIFY_OK(field.put(town));
        QCOMPARE(field.live.buildings().size(), 2U);
        for (const char* absent : {"Throne", "Guard", "Bench", "Fence", "Barrel"})
            QCOMPARE(countNamed(field.now(), absent), 0);
        town.settlement = Settlement{1, 1, 0, {Regime::Monarchy, 3}};
        VERIFY_OK(field.put(town, NodeId(field.now().locations().begin()->first)));
        QCOMPARE(std::ranges::count_if(field.live.buildings(), &Building::airtight), 8);
        QCOMPARE(std::ranges::count(field.live.buildings(), BuildingType::Tavern, &Building::category), 2);
        for (const auto& [name, count] :
             {std::pair{"Throne", 1}, {"Guard", 3}, {"Bench", 4}, {"Villager", 8}, {"Fence", 74}})
            QCOMPARE(countNamed(field.now(), name), count);
    }

    void aRuinFollowsItsFootprintAndAge() {
        const auto walls = [](double footprint, int age) {
            const Location ruin{.archaeology = ArchaeologySite{footprint, false, {.age = age}}};
            return std::ranges::count(planOf({}, ruin, builtInDefinitions(), {}), "Broken wall", &Entity::name);
        };
        QVERIFY(walls(12, 0) > 2 * walls(4, 0));
        QVERIFY(walls(12, 0) > 3 * walls(12, 5000));
    }

    void aDungeonCanBeWalkedAndGrowsWithItsDanger() {
        TestSite field;
        VERIFY_OK(field.put({.name = "Deep", .cell = {9, 9}, .dungeon = DungeonEntrance()}));
        const NodeId id = field.now().locations().begin()->first;
        for (const int danger : {1, 10}) {
            VERIFY_OK(field.put({.name = "Deep", .cell = {9, 9}, .dungeon = DungeonEntrance{{}, danger}}, id));
            travelTo(field.editor, field.live, id);
            QCOMPARE(field.world.scene()->type, SceneType::Dungeon);
            const Site& dungeon = field.now();
            QCOMPARE(countNamed(dungeon, "Skeleton"), danger);
            std::vector<Cell> edge{cellAt(dungeon.map().toTiles(field.world.land()->arrival))};
            std::set<Cell> reached{edge.front()};
            for (std::size_t i = 0; i < edge.size(); ++i)
                for (const Cell& step : compass)
                    if (dungeon.canStep(edge[i], step) && reached.insert(edge[i] + step).second)
                        edge.push_back(edge[i] + step);
            QVERIFY(!reached.contains({0, 0}));
            for (const auto& [each, entity] : dungeon.entities())
                QVERIFY(entity->furniture || reached.contains(entity->cell));
            travelTo(field.editor, field.live, NodeId("scene"));
            QCOMPARE(field.now().map().tileAt(field.world.land()->arrival), TileAt(9, 7));
        }
    }

    void aDungeonGoesWithTheSceneAboveIt() {
        TestSite field;
        VERIFY_OK(field.put({.name = "Deep", .cell = {9, 9}, .dungeon = DungeonEntrance()}));
        VERIFY_OK(field.perform(digDungeon(field.bench(), field.now(), field.now().locations().begin()->first)));
        QCOMPARE(field.world.scenes().size(), 2U);
        VERIFY_OK(field.perform(removeScene(field.bench(), field.scene)));
        QVERIFY(field.world.scenes().empty());
        QVERIFY(recordsOf(field.bench().environment(), entityRecord).empty());
    }

    void aDungeonKeepsHandworkWhenItsDangerChanges() {
        TestSite field;
        VERIFY_OK(field.put({.name = "Deep", .cell = {9, 9}, .dungeon = DungeonEntrance()}));
        const NodeId id = field.now().locations().begin()->first;
        travelTo(field.editor, field.live, id);
        QVERIFY(!dungeonHasHandwork(field.document.environment(), id));
        VERIFY_OK(field.add("bed", {33, 31}));
        QVERIFY(dungeonHasHandwork(field.document.environment(), id));
        travelTo(field.editor, field.live, NodeId("scene"));
        VERIFY_OK(field.put({.name = "Deep", .cell = {9, 9}, .dungeon = DungeonEntrance{{}, 7}}, id));
        travelTo(field.editor, field.live, id);
        QCOMPARE(countNamed(field.now(), "Skeleton"), 7);
        QCOMPARE(countNamed(field.now(), "Bed"), 1);
    }

    void aWildTreeBlocksTheWayAndABushDoesNot() {
        for (const auto& [plant, trunks] : {std::pair("oak", 1U), {"bush", 0U}}) {
            const Terrain wood(Map{.id = NodeId("map"), .size = 9, .biomes = {{.id = "wood", .flora = {{plant, 1}}}}});
            const TerrainLand land(wood, solidsOn(Environment(), wood));
            QCOMPARE(land.solidsNear({{-100, -100, 0}, {100, 100, 50}}).size(), trunks);
            QVERIFY(land.solidsNear({{400, 400, 0}, {600, 600, 50}}).empty());
        }
    }

    void regeneratingLeavesHandmadeLocationsAlone() {
        TestSite field;
        VERIFY_OK(field.put({.name = "Mine", .cell = {20, 20}, .settlement = Settlement()}));
        for (const int seed : {1, 2}) {
            const Map map{
                .id = NodeId("map"), .size = 128, .biomes = builtInBiomes(), .generator = MapGenerator{.seed = seed}};
            VERIFY_OK(
                field.perform(placeScene(field.bench(), field.scene, generateTerrain(map).value(), placeLocations)));
            const std::map<std::string, int> expected{
                {"settlement", 2}, {"archaeology_site", 1}, {"dungeon_entrance", 1}};
            QCOMPARE(countLocations(field.document.environment()), expected);
            QCOMPARE(countNamed(field.now(), "Well"), 2);
            for (const auto& [id, entity] : field.now().entities())
                VERIFY_OK(field.now().allows(*entity, id));
        }
    }
};

TRUNNION_SUITE(SiteBuildingTest);
#include "building_test.moc"
