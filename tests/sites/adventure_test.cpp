#include "core/site/adventure.h"
#include "tests/sites/test_site.h"

using namespace trunnion;
using namespace trunnion::site;
using namespace trunnion::test;

namespace {

Actor holding(const ItemId& item) {
    return {.carries = {{.item = item, .equipped = true}}};
}

void pass(Adventure& adventure, Seconds span) {
    for (Seconds time{0}; time < span; time += Seconds(0.1))
        adventure.advance(Seconds(0.1), {});
}

} // namespace

class AdventureTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void stacksFillToTheirLimit() {
        Actor actor;
        Inventory inventory(actor, builtInDefinitions());
        QCOMPARE(inventory.stow({"food.apple", 3}) + inventory.stow({"food.apple", 4}), 0);
        QCOMPARE(actor.carries.at(0).count, 5);
        QCOMPARE(actor.carries.at(1).count, 2);
        QCOMPARE(inventory.load().value, 7 * 150);
        QCOMPARE(inventory.worth(), 3.5);
        QCOMPARE(inventory.stow({"tool.sword", 9}), 2);
    }

    void limbsMustBeThereAndFree() {
        Actor actor{.carries = {{"tool.sword"}, {"tool.pickaxe"}, {"tool.torch"}}};
        Inventory inventory(actor, builtInDefinitions());
        VERIFY_OK(inventory.toggleEquipped(0));
        QCOMPARE(refusalOf(inventory.toggleEquipped(1)), "Right hand is taken by Sword. Take that off first.");
        VERIFY_OK(inventory.toggleEquipped(2));
        actor.limbs = {LimbType::Hand};
        QCOMPARE(refusalOf(inventory.toggleEquipped(1)),
                 "Pickaxe needs a limb that you lack: Hand. Choose another item.");
    }

    void consumingGoesByShareOrByNumber() {
        Actor actor{.nourishment = 0, .carries = {{"food.bread", 2}, {"food.berry", 5}}};
        Inventory inventory(actor, builtInDefinitions());
        for (int i = 0; i < 6; ++i)
            VERIFY_OK(inventory.consume(0));
        QCOMPARE(actor.carries[0].count, 1);
        QCOMPARE(actor.carries[0].condition, 80);
        VERIFY_OK(inventory.consume(1));
        QCOMPARE(refusalOf(inventory.consume(1)), "It takes 3 of Berries at a time. Gather more first.");
        QCOMPARE(actor.nourishment, 6 * 10 + 3 * 2);
    }

    void aLoadSlowsThePlayer() {
        TestSite field;
        VERIFY_OK(field.lay({"stone.block.granite", 10}, {5, 5}));
        Adventure adventure(field.now());
        QCOMPARE(adventure.offer(field.lookAt({5, 5})).english(), "Pick up Granite");
        adventure.use(field.lookAt({5, 5}));
        QCOMPARE(adventure.pace(), 60.0 / 87);
        VERIFY_OK(adventure.drop(0));
        QCOMPARE(adventure.pace(), 1);
        QCOMPARE(countNamed(adventure.life().site(), "Granite"), 1);
    }

    void fireSpreadsByFlammabilityAndMeltsSoftMetal() {
        TestSite field;
        for (const auto& [item, cell] : {std::pair{"wood.plank.pine", Cell{5, 5}},
                                         {"fibre.straw", {8, 5}},
                                         {"wood.plank.oak", {5, 7}},
                                         {"metal.ingot.lead", {4, 5}},
                                         {"metal.ingot.iron", {5, 4}}})
            VERIFY_OK(field.lay({item}, cell));
        Adventure adventure(field.now(), holding("tool.torch"));
        adventure.use(field.lookAt({5, 5}));
        pass(adventure, Seconds(10));
        for (const auto& [name, left] : {std::pair{"Pine", 0}, {"Straw", 0}, {"Oak", 1}, {"Lead", 0}, {"Iron", 1}})
            QCOMPARE(countNamed(adventure.life().site(), name), left);
    }

    void onlyAHarderToolBreaksAConstruction() {
        TestSite field;
        VERIFY_OK(field.build("column", {5, 5}, 0, "metal.ingot.titanium"));
        for (const auto& [tool, left] : {std::pair{"tool.sword", 1}, {"tool.pickaxe", 0}}) {
            Adventure adventure(field.now(), holding(tool));
            adventure.use(field.lookAt({5, 5}));
            QCOMPARE(countNamed(adventure.life().site(), "Column"), left);
            QCOMPARE(adventure.life().takeCleared(), left == 0);
        }
    }

    void metalConductsAndRusts() {
        TestSite field;
        VERIFY_OK(field.add("coil", {5, 5}));
        VERIFY_OK(field.lay({"metal.ingot.iron"}, {7, 7}));
        VERIFY_OK(field.lay({"metal.coin.gold"}, {8, 8}));
        Adventure adventure(field.now(), holding("tool.sword"));
        adventure.use(field.lookAt({5, 5}));
        QCOMPARE(adventure.player().nourishment, 50 - 5 - 50 * 0.1);
        adventure.advance(Seconds(100), {});
        adventure.use(field.lookAt({7, 7}));
        adventure.use(field.lookAt({8, 8}));
        QCOMPARE(adventure.player().carries.at(1).condition, 95.5);
        QCOMPARE(adventure.player().carries.at(2).condition, 100);
    }

    void furnitureAnswersWhenUsed() {
        TestSite field;
        VERIFY_OK(field.add("barrel", {5, 5}));
        VERIFY_OK(field.add("bed", {8, 8}));
        Adventure adventure(field.now());
        adventure.use(field.lookAt({5, 5}));
        adventure.use(field.lookAt({8, 9}));
        QCOMPARE(adventure.player().carries.at(0).item, "food.apple");
        QCOMPARE(adventure.player().nourishment, 100);
    }

    void actorsWanderOnlyWhereTheyCan() {
        TestSite field;
        for (int x = 5; x <= 7; ++x)
            for (const double angle : {0, 180})
                VERIFY_OK(field.build("fence", {x, 5}, angle));
        VERIFY_OK(field.build("wall", {5, 5}, 90));
        VERIFY_OK(field.add("table", {8, 5}));
        VERIFY_OK(field.add("wolf", {6, 5}));
        const NodeId wolf = std::ranges::find_if(field.now().entities(), [](const auto& each) {
                                return each.second->actor.has_value();
                            })->first;
        Life life(field.now());
        std::set<Cell> visited;
        Degrees widest{0};
        for (int i = 0; i < 1000; ++i) {
            life.advance(Seconds(0.1), {6, 9});
            visited.insert(life.site().find(wolf)->cell);
            widest = std::max(widest, life.swingOf(wolf));
        }
        QVERIFY(visited == (std::set<Cell>{{5, 5}, {6, 5}, {7, 5}}));
        COMPARE_NEAR(widest.value, 25, 1);
    }

    void aDoorOpensForWhoeverIsBesideIt() {
        TestSite field;
        VERIFY_OK(field.build("floor", {5, 5}));
        VERIFY_OK(field.build("door", {5, 5}));
        const NodeId door = field.now().anchors().occupant(berthOf({5, 5}, Slot::WallN));
        Life life(field.now());
        for (const auto& [row, angle] : {std::pair(4, 0.0), {5, 90.0}, {6, 90.0}, {7, 0.0}}) {
            life.advance(Seconds(0.5), {5, row});
            QCOMPARE(life.swingOf(door).value, angle);
        }
    }

    void aSiteIsDiscoveredWhenReached() {
        TestSite field;
        VERIFY_OK(field.put({.name = "Stones", .cell = {30, 30}, .archaeology = ArchaeologySite()}));
        Adventure adventure(field.now());
        QVERIFY(adventure.advance({}, field.now().map().toWorld({20, 30})).empty());
        QCOMPARE(adventure.advance({}, field.now().map().toWorld({25, 30})).english(),
                 "You have discovered Stones, built by the River folk.");
        VERIFY_OK(field.perform(markDiscovered(field.bench(), adventure.discoveries())));
        QVERIFY(field.now().locations().begin()->second.archaeology->discovered);
    }
};

TRUNNION_SUITE(AdventureTest);
#include "adventure_test.moc"
