#include "core/site/adventure.h"
#include "core/site/definition_edits.h"
#include "core/site/populating.h"
#include "core/site/shapes.h"
#include "core/site/tile_facts.h"
#include "tests/sites/test_site.h"

using namespace trunnion;
using namespace trunnion::site;
using namespace trunnion::test;

namespace {

/// A level map on which a plant or an animal lives on every tile.
Site wildSite(Biome biome) {
    return {Environment(),
            std::make_shared<const Terrain>(Map{.id = NodeId("map"), .size = 8, .biomes = {std::move(biome)}})};
}

void reshape(TestSite& field, const std::function<void(Terrain&)>& how) {
    Terrain after = field.now().terrain();
    how(after);
    VERIFY_OK(field.perform(changeTiles(field.bench(), field.scene, field.now().terrain(), after, {})));
}

} // namespace

/// Who can stand where, and what may be built there.
class PassageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLivingActorHoldsItsTile() {
        TestSite field;
        VERIFY_OK(field.add("flower", {5, 5}));
        VERIFY_OK(field.add("sheep", {5, 5}));
        QCOMPARE(refusalOf(field.add("wolf", {5, 5})), "Taken by Sheep");
        VERIFY_OK(field.add("sheep", {6, 6}));
        QCOMPARE(refusalOf(field.add("bed", {6, 5})), "Taken by Sheep");
        QCOMPARE(refusalOf(field.build("column", {6, 6})), "Taken by Sheep");
        VERIFY_OK(field.build("floor", {6, 6}));
        VERIFY_OK(field.build("wall", {6, 6}));

        const NodeId id = field.now().actorOn({6, 6});
        Entity dead = *field.now().find(id);
        dead.actor.value().alive = false;
        VERIFY_OK(field.perform(changeEntity(field.bench(), field.now(), {}, id, dead)));
        VERIFY_OK(field.add("wolf", {6, 6}));
    }

    void wanderersKeepOffEachOtherAndThePlayer() {
        TestSite field;
        const Cell player{6, 6};
        for (const Cell cell : {Cell{5, 5}, {6, 5}, {7, 5}, {5, 6}, {7, 6}, {5, 7}, {6, 7}, {7, 7}}) {
            Entity villager = entityOf(builtInDefinitions(), "villager");
            villager.actor.value().range = 2;
            VERIFY_OK(field.place(villager, cell));
        }
        Life life(field.now());
        std::set<Cell> visited;
        for (int tick = 0; tick < 1000; ++tick) {
            life.advance(Seconds(0.1), player);
            std::set<Cell> held{player};
            for (const auto& [id, entity] : life.site().entities())
                QVERIFY(held.insert(entity->cell).second);
            visited.merge(held);
        }
        // The square that they start in, and two tiles beyond each side of it, with a tile at each corner.
        QVERIFY(visited.size() > 25 && visited.size() <= 9 + 4 * 6 + 4);
    }

    void aModelMeetsLivingActorsButNotThePlayer() {
        TestSite field;
        Entity dead = entityOf(builtInDefinitions(), "guard");
        dead.actor.value().alive = false;
        VERIFY_OK(field.add("guard", {5, 5}));
        VERIFY_OK(field.add("player", {10, 5}));
        VERIFY_OK(field.place(dead, {15, 5}));
        const TerrainLand land(field.now().terrain(), solidsOn(field.document.environment(), field.now().terrain()));
        for (const int x : {5, 10, 15}) {
            const Vec3 middle = field.now().terrain().centreOf({x, 5});
            QCOMPARE(land.solidsNear(Box{middle, middle}.grown(500)).empty(), x != 5);
        }
    }

    void theDeadLieStillAndTheIdleSway() {
        TestSite field;
        Entity sentry = entityOf(builtInDefinitions(), "guard");
        sentry.actor = Actor{.animations = {.idle = {10, 0.25}}, .offset = {0.25, 0, 0}, .speed = 0};
        VERIFY_OK(field.place(sentry, {20, 20}));
        sentry.actor = Actor{.alive = false};
        VERIFY_OK(field.place(sentry, {10, 10}));
        Life life(field.now());
        for (int tick = 0; tick < 50; ++tick)
            life.advance(Seconds(0.1), {15, 15});
        for (const auto& [id, entity] : life.site().entities()) {
            const Pose pose = bodyOf(life.site(), *entity).pose;
            QCOMPARE(pose.position, entity->isLiving() ? Vec3(750, 500, 0) : Vec3(-9500, -9500, 0));
            COMPARE_NEAR(pose.direction(zAxis).z, entity->isLiving() ? 1 : 0, 0.1);
            // Five seconds are a swing and a quarter.
            COMPARE_NEAR(life.swingOf(id).value, entity->isLiving() ? 10 : 0, 1e-6);
        }
    }

    void waterIsWadedUpToHalfAMetre() {
        TestSite field;
        reshape(field, [](Terrain& terrain) {
            terrain.edit({5, 5}).water = seaLevel + 500;
            terrain.edit({6, 5}).water = seaLevel + 501;
        });
        VERIFY_OK(field.add("deer", {5, 5}));
        QCOMPARE(refusalOf(field.add("deer", {6, 5})), "Nobody can stand there");
        QVERIFY(field.now().canStep({4, 5}, {1, 0}) && !field.now().canStep({5, 5}, {1, 0}));
    }

    void eachPlacementRuleJudgesItsTile() {
        TestSite field;
        reshape(field, [](Terrain& terrain) {
            terrain.edit({5, 5}).water = seaLevel + 1;
            // Slopes of 14° at 10, 5 and of 17° at 20, 5.
            terrain.edit({11, 5}).ground += 500;
            terrain.edit({21, 5}).ground += 600;
        });
        QCOMPARE(refusalOf(field.build("floor", {5, 5})), "Needs dry land");
        VERIFY_OK(field.build("floor", {10, 5}));
        QCOMPARE(refusalOf(field.build("floor", {20, 5})), "Needs level ground");
        QCOMPARE(refusalOf(field.build("wall", {9, 9}, 45)), "Wall cannot be turned by 45°");

        const Recipe mast{.id = "mast", .name = "Mast", .rules = {{Requirement::Outdoors, "Too tall for a room"}}};
        VERIFY_OK(field.perform(define(field.bench(), {.recipes = {mast}})));
        VERIFY_OK(field.build("wall", {30, 30}));
        VERIFY_OK(field.build("ceiling", {30, 30}));
        QCOMPARE(refusalOf(field.build("mast", {30, 30})), "Too tall for a room");
        VERIFY_OK(field.build("mast", {31, 30}));
    }

    void furnitureBlocksAndAnswersOnlyIfItSaysSo() {
        TestSite field;
        Entity sign = entityOf(builtInDefinitions(), "table");
        VERIFY_OK(field.place(sign, {5, 5}));
        sign.furniture = Furniture{.passable = true, .interactable = true, .subject = "Mind the step"};
        VERIFY_OK(field.place(sign, {8, 8}));
        QVERIFY(!field.now().passable({5, 5}) && field.now().passable({8, 8}));
        Adventure adventure(field.now());
        QVERIFY(adventure.offer(field.lookAt({5, 5})).empty());
        QCOMPARE(adventure.use(field.lookAt({8, 8})).message.english(), "Mind the step");
    }

    void anItemLiesAsItsOwnModelWhereItWasPut() {
        TestSite field;
        const ItemData lantern{.id = "lantern", .prefab = EntityPrefab{"torch", {0, 0, 0.5}}};
        VERIFY_OK(field.perform(define(field.bench(), {.items = {lantern, {.id = "sand"}}})));
        const auto lying = [&](const char* item) {
            return bodyOf(field.now(),
                          snapped(field.now(), lyingItem(field.now().definitions(), {item}), {20.3, 19.9}));
        };
        QCOMPARE(lying("sand").model->id, "sack");
        QCOMPARE(lying("lantern").model->id, "torch");
        COMPARE_NEAR(glm::distance(lying("lantern").pose.position, {800, 400, 500}), 0, 1e-6);
    }

    void wildPlantsAreOnTheirTilesAndCanBeUsed() {
        const Site wood = wildSite({.id = "wood", .flora = {{"oak", 1}}});
        const std::vector<Text> facts = describeTile(wood, {}, {3, 3});
        QCOMPARE(facts.front().english(), "Tile 3, 3 is not passable.");
        QCOMPARE(facts.back().english(), "Also here: Oak");

        Adventure adventure(wildSite({.id = "heath", .flora = {{"bush", 1}}}));
        const Ray down{{500, 500, 1600}, -zAxis};
        QCOMPARE(adventure.offer(down).english(), "Use Bush");
        adventure.use(down);
        QCOMPARE(adventure.player().carries.at(0).item, "food.berry");
        QVERIFY(adventure.offer({{500, 500, 5000}, -zAxis}).empty());
    }

    void aWoodBurnsFromTreeToTreeButACactusDoesNot() {
        const Actor torchBearer{.carries = {{.item = "tool.torch", .equipped = true}}};
        const Ray down{{500, 500, 3500}, -zAxis};
        for (const auto& [plant, left] : {std::pair{"oak", 0}, {"cactus", 64}}) {
            const Site wood = wildSite({.id = "wood", .flora = {{plant, 1}}});
            Adventure adventure(wood, torchBearer);
            adventure.use(down);
            for (int tick = 0; tick < 60; ++tick)
                adventure.advance(Seconds(0.25), {});
            int standing = 0;
            forEachInSquare(8, [&](const TileAt& at) {
                standing += adventure.life().site().passable({at.x, at.y}) ? 0 : 1;
            });
            QCOMPARE(standing, left);
            QVERIFY(!wood.passable({4, 4}));
        }
    }

    void aBiomesAnimalsWakeOnceAtTheirDensity() {
        Life life(wildSite({.id = "down", .fauna = {{"sheep", 0.25}, {"rabbit", 0.75}}}));
        life.advance(Seconds(0.1), {3, 3});
        life.advance(Seconds(0.1), {30, 3});
        QCOMPARE(life.site().entities().size(), 64U);
        // Three standard deviations of 64 draws.
        COMPARE_NEAR(countNamed(life.site(), "Sheep"), 16, 10);
    }
};

TRUNNION_SUITE(PassageTest);
#include "passage_test.moc"
