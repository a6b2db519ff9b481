#include "core/site/plans.h"
#include "core/site/site_tools.h"
#include "tests/sites/test_site.h"

using namespace trunnion;
using namespace trunnion::site;
using namespace trunnion::test;

namespace {

const Entity& firstNamed(const std::vector<Entity>& plan, std::string_view name) {
    return plan.at(slot(std::ranges::find(plan, name, &Entity::name) - plan.begin()));
}

} // namespace

class LocationsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTurnedSettlementKeepsItsHousesWhole() {
        // Its two houses stand north and west of the well, before it is turned.
        const std::map<int, std::set<Cell>> middles{{0, {{20, 26}, {14, 20}}},
                                                    {90, {{14, 20}, {20, 14}}},
                                                    {180, {{20, 14}, {26, 20}}},
                                                    {265, {{26, 20}, {20, 26}}}};
        for (const auto& [angle, expected] : middles) {
            TestSite field;
            VERIFY_OK(field.put({.cell = {20, 20}, .angle = 1.0 * angle, .settlement = Settlement{.economy = 0}}));
            std::set<Cell> found;
            for (const Building& house : field.live.buildings()) {
                QVERIFY(house.airtight() && house.category != BuildingType::Shed);
                found.insert(*std::next(house.tiles.begin(), 4));
            }
            QVERIFY(found == expected);
            for (const auto& [id, entity] : field.now().entities())
                VERIFY_OK(field.now().allows(*entity, id));
        }
    }

    void aSettlementIsBuiltOfItsBiomesMaterials() {
        TestSite field;
        Terrain desert = field.now().terrain();
        desert.setBiome(0, {.id = "desert", .name = "Desert", .materials = {"stone.block.sandstone"}});
        VERIFY_OK(field.perform(changeTiles(field.bench(), field.scene, field.now().terrain(), desert, {})));
        VERIFY_OK(field.put({.cell = {20, 20}, .settlement = Settlement()}));
        const Entity* floor = field.now().find(field.now().anchors().occupant(berthOf({20, 26}, Slot::Floor)));
        QCOMPARE(floor->construction.value().materials.at(0), "stone.block.sandstone");
    }

    void freedomSetsHowFarVillagersWander() {
        for (const auto& [freedom, range] : {std::pair(0.0, 1), {0.5, 11}, {1.0, 21}}) {
            const auto plan = planOf({}, {.settlement = Settlement{.freedom = freedom}}, builtInDefinitions(), {});
            QCOMPARE(firstNamed(plan, "Villager").actor.value().range, range);
        }
    }

    void aRuinHasItsCulturesStoneRelicAndName() {
        const CultureData culture{"Hill folk", 0, "ice.block", "wear.helmet"};
        const auto plan = planOf({}, {.archaeology = ArchaeologySite{.culture = culture}}, builtInDefinitions(), {});
        QCOMPARE(firstNamed(plan, "Broken wall").construction.value().materials.at(0), "ice.block");
        QCOMPARE(firstNamed(plan, "Obelisk").furniture.value().subject, "Hill folk");
        QCOMPARE(std::ranges::count(plan, "Helmet", &Entity::name), 1);
    }

    void aDungeonFollowsItsEntranceAndItsData() {
        TestSite field;
        const DungeonEntrance entrance{{1, 0}, 2, {5, "ice.block", "bear", "relic.vase"}};
        VERIFY_OK(field.put({.cell = {9, 9}, .angle = 90, .dungeon = entrance}));
        QCOMPARE(field.now().find(field.now().anchors().occupant(berthOf({9, 10}, Slot::Object)))->name, "Stairs");
        travelTo(field.editor, field.live, NodeId(field.now().locations().begin()->first));
        QCOMPARE(countNamed(field.now(), "Bear"), 2);
        QCOMPARE(countNamed(field.now(), "Ancient vase"), 3);
        for (const auto& [id, entity] : field.now().entities())
            QVERIFY(!entity->construction || entity->construction->materials.at(0) == "ice.block");
        // The stairs, which faced south, now face east.
        travelTo(field.editor, field.live, NodeId("scene"));
        QCOMPARE(field.now().map().tileAt(field.world.land()->arrival), TileAt(11, 10));
    }
};

TRUNNION_SUITE(LocationsTest);
#include "locations_test.moc"
