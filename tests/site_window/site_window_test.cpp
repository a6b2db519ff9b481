#include "core/io/model_file.h"
#include "core/model/scene_properties.h"
#include "core/operations/nodes.h"
#include "core/site/site_edits.h"
#include "core/site/tile_facts.h"
#include "core/world/world_edits.h"
#include "tests/editing/editor_window.h"
#include "ui/site/build_page.h"
#include "ui/site/site_walk.h"
#include "ui/terrain/site_panel.h"
#include "ui/walking/walk_view.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTabWidget>

namespace trunnion::test {
namespace {

using namespace site;

struct SiteWindow : EditorWindow {
    explicit SiteWindow(std::string_view commands = {}) : EditorWindow(commands) {
        const WorldScene scene{.id = NodeId("scene"), .name = "Field", .type = SceneType::Field, .map = NodeId("map")};
        editor.perform(placeScene(editor.bench(), scene,
                                  Terrain(Map{.id = scene.map, .size = 31, .biomes = {{.id = "bare", .name = "Bare"}}}),
                                  {}));
        ViewState view = editor.view();
        view.camera = Camera{.distance = 20'000, .yaw = Degrees(0), .pitch = Degrees(70)};
        editor.setView(view);
    }

    const Site& now() { return *live.site(); }
    void openPage(int fromLast) const {
        auto* tabs = child<QTabWidget>("sitePages");
        tabs->setCurrentIndex(tabs->count() - 1 - fromLast);
    }
    void take(int shelf, const QString& name) const {
        openPage(1);
        child<QComboBox>("siteShelves")->setCurrentIndex(shelf);
        auto* list = child<QListWidget>("siteShelf");
        QListWidgetItem* entry = list->findItems(name, Qt::MatchExactly).at(0);
        list->scrollToItem(entry);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(entry).center());
    }
    void chooseFirstLocation() const {
        openPage(0);
        auto* list = child<QListWidget>("siteLocations");
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, list->visualItemRect(list->item(0)).center());
    }
    void enter(const QString& field, const QString& text) const {
        auto* entry = child<QTabWidget>("sitePages")->currentWidget()->findChild<QLineEdit*>(field);
        entry->selectAll();
        QTest::keyClicks(entry, text);
        QTest::keyClick(entry, Qt::Key_Return);
    }
    QPoint pixelOf(const Vec2& tiles, Millimetres height = 0) {
        const Pixel pixel = viewport.shot().camera.project({now().map().toWorld(tiles), height}).value();
        return viewport.mapTo(&window, QPointF(pixel.x, pixel.y).toPoint());
    }
    void drag(const Vec2& from, const Vec2& to, Millimetres height = 0) {
        QVERIFY(viewport.rect().contains(viewport.mapFrom(&window, pixelOf(from, height))));
        QTest::mouseMove(window.windowHandle(), pixelOf(from, height));
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, pixelOf(from, height));
        QTest::mouseMove(window.windowHandle(), pixelOf(to, height));
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, pixelOf(to, height));
    }
    void place(Entity entity, Cell cell) {
        entity.cell = cell;
        editor.perform(placeEntities(editor.bench(), now(), {}, std::span(&entity, 1)));
    }
    /// The row of tiles that the player reaches by walking north.
    double walkNorth(Seconds span) {
        Walk& walk = window.findChild<WalkView*>()->walk();
        walk.start();
        walk.advance({.forward = 1}, span);
        return now().map().toTiles(walk.visitor()->feet()).y;
    }
    /// A trench of water along rows 8 and 9.
    void flood(Millimetres depth) {
        Terrain after = now().terrain();
        forEachIn({0, 8}, {30, 9},
                  [&](const TileAt& at) { after.edit(at) = {.ground = after.levelOf(-depth), .water = seaLevel}; });
        editor.perform(changeTiles(editor.bench(), *world.scene(), now().terrain(), after, {}));
    }
    [[nodiscard]] QString toast() const { return child<QWidget>("toast")->accessibleName(); }
    [[nodiscard]] const std::vector<Stack>& carried() const {
        return window.findChild<SiteWalk*>()->adventure()->player().carries;
    }

    Viewport& viewport = *window.findChild<Viewport*>();
    World& world = window.findChild<SitePanel*>()->world();
    LiveSite live{document.environment(), world};
};

} // namespace

class SiteWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void buildsARoomAndShowsItsLeak() {
        SiteWindow app;
        app.take(0, "Floor");
        app.drag({14, 14}, {16, 15});
        app.take(0, "Wall");
        for (const auto& [from, to] : {std::pair{Vec2(14, 13.7), Vec2(16, 13)},
                                       {{14, 15.3}, {16, 15}},
                                       {{13.7, 14}, {14, 15}},
                                       {{16.3, 14}, {16, 15}}})
            app.drag(from, to);
        QTest::mouseMove(app.window.windowHandle(), app.pixelOf({16.7, 15}));
        const Overlay ghost = app.editor.tool()->overlay();
        QCOMPARE(ghost.ghostTone, Tone::Invalid);
        QCOMPARE(ghost.labels.front().text.english(), "Taken by Wall");
        QCOMPARE(ghost.rings.size(), 6U);
        app.take(0, "Ceiling");
        app.drag({14, 14}, {16, 15}, 2400);
        QCOMPARE(app.now().entities().size(), 22U);
        QVERIFY(app.live.buildings().at(0).airtight());

        app.openPage(0);
        app.child<QPushButton>("chooseOnMap")->click();
        app.drag({15, 15}, {15, 15}, 2500);
        app.enter("construction/materials/0", "metal.ingot.iron");
        QCOMPARE(
            app.now().find(app.now().anchors().occupant(berthOf({15, 15}, Slot::Ceiling)))->construction->materials[0],
            "metal.ingot.iron");
        app.child<QPushButton>("removeFromSite")->click();
        QCOMPARE(app.editor.tool()->overlay().rings.size(), 1U);
        app.choose("edit.undo");
        QVERIFY(app.live.buildings().at(0).airtight());
    }

    void aTileTellsWhatIsOnIt() {
        SiteWindow app;
        app.place(constructionOf(builtInDefinitions(), "wall", {}), {15, 12});
        app.place(entityOf(builtInDefinitions(), "player"), {15, 13});
        app.openPage(0);
        app.child<QPushButton>("chooseOnMap")->click();
        app.drag({15.4, 13.3}, {15.4, 13.3});
        const QString facts = app.child<QLabel>("siteFacts")->text();
        QVERIFY2(facts.contains("Tile 15, 13 is passable") && facts.contains("South border: Wall") &&
                     facts.contains("Also here: Player"),
                 qPrintable(facts));
    }

    void aMaterialTintsAGreyTextureAndLendsItsShine() {
        SiteWindow app;
        ModelLooks looks;
        const auto finishOf = [&](const ItemId& material) {
            const Entity wall = constructionOf(builtInDefinitions(), "wall", std::span(&material, 1));
            return looks.of(bodyOf(app.now(), wall), ModelLooks::Detail::Full)->surfaces.back().finish;
        };
        const auto oak = finishOf("wood.plank.oak");
        const auto iron = finishOf("metal.ingot.iron");
        QVERIFY(oak.image.allGray() && iron.image.allGray() && oak.image != iron.image);
        QCOMPARE(oak.colour, builtInDefinitions().item("wood.plank.oak")->tint);
        QCOMPARE(oak.metal, 0.F);
        COMPARE_NEAR(iron.metal, builtInDefinitions().item("metal.ingot.iron")->metallic.value().reflectiveness, 1e-6);
    }

    void aTextureOfOnesOwnIsChosenKeptAndUndone() {
        SiteWindow app;
        const QTemporaryDir folder;
        QImage halves(300, 200, QImage::Format_ARGB32);
        halves.fill(Qt::transparent);
        QPainter(&halves).fillRect(0, 0, 150, 200, QColor(90, 90, 90));
        QVERIFY(halves.save(folder.filePath("halves.png")));
        writeFile(folder.filePath("words.png"), "no picture");
        const auto choose = [&](const char* file) {
            answerNextFileDialog(folder.filePath(file));
            app.child<QPushButton>("image/choose")->click();
        };
        const auto wallImage = [&] {
            const ItemId oak = "wood.plank.oak";
            const Entity wall = constructionOf(app.now().definitions(), "wall", std::span(&oak, 1));
            return ModelLooks().of(bodyOf(app.now(), wall), ModelLooks::Detail::Full)->surfaces.back().finish.image;
        };
        const QImage planks = wallImage();

        app.take(5, "planks");
        choose("words.png");
        QVERIFY(app.toast().startsWith("words.png was not imported"));
        choose("halves.png");
        QCOMPARE(wallImage().pixelColor(20, 60), QColor(90, 90, 90));
        QCOMPARE(wallImage().pixelColor(100, 60), QColor(Qt::white));
        const LoadedModel reopened = readModel(writeModel(app.document.environment()), catalog()).value();
        QCOMPARE(definitionsOf(reopened.document->environment())->texture("planks")->image.pixels.at(20), 90);
        app.choose("edit.undo");
        QCOMPARE(wallImage(), planks);
    }

    void aReferenceIsChosenFromAListAndADefinitionReset() {
        SiteWindow app;
        app.take(0, "Post");
        Q_EMIT app.child<QLineEdit>("model")->actions().front()->triggered();
        auto* menu = app.child<BuildPage>("buildPage")->findChild<QMenu*>();
        for (QAction* action : menu->actions())
            if (action->text() == "column")
                QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
        QCOMPARE(app.now().definitions().recipe("post")->model, "column");
        app.child<QPushButton>("removeDefinition")->click();
        QCOMPARE(app.now().definitions().recipe("post")->model, "post");
    }

    void editsALocation() {
        SiteWindow app;
        app.take(3, "Settlement");
        app.drag({15, 15}, {15, 15});
        QCOMPARE(app.live.buildings().size(), 5U);
        app.chooseFirstLocation();
        app.enter("settlement/economy", "1");
        QCOMPARE(app.live.buildings().size(), 8U);
        app.choose("edit.undo");
        QCOMPARE(app.child<QLineEdit>("settlement/economy")->text(), "0.5");
    }

    void aMaterialChangesAPartsMass() {
        SiteWindow app(threeStrips);
        const auto mass = [&] { return app.document.layout()[app.document.findPart("a").value()].mass().mass.value; };
        const double steel = mass();
        app.select({"a"});
        app.take(2, "Lead");
        app.child<QPushButton>("makeParts")->click();
        COMPARE_NEAR(mass(), steel * 11.3 / 7.85, 1e-9);
        app.enter("weight/grams", "785");
        COMPARE_NEAR(mass(), steel / 10, 1e-9);

        writeFile(app.folder.filePath("bad.json"), "{\"items\": [{\"id\": \"tin\", \"weight\": {\"grams\": 0}}]}");
        app.child<BuildPage>("buildPage")->import(app.folder.filePath("bad.json"));
        QVERIFY(app.toast().contains("bad.json") && app.toast().contains("tin") && app.toast().contains("grams"));
    }

    void theInventorysRulesHoldInWalkMode() {
        SiteWindow app;
        Entity player = entityOf(builtInDefinitions(), "player");
        player.actor->carries = {{"food.apple", 4}, {"tool.sword"}, {"tool.pickaxe"}, {"food.bread"}};
        app.place(player, {5, 5});
        Entity apples = lyingItem(builtInDefinitions(), {"food.apple", 3});
        apples.item->offset.z = 0.5;
        app.place(apples, {5, 6});
        app.press(Qt::Key_F5);
        app.window.findChild<WalkView*>()->walk().turn(Degrees(0), Degrees(-45));
        app.press(Qt::Key_E);
        QCOMPARE(app.carried().at(0).count, 5);
        QCOMPARE(app.carried().at(4).count, 2);
        for (const Qt::Key key : {Qt::Key_F, Qt::Key_4, Qt::Key_F, Qt::Key_2, Qt::Key_Q, Qt::Key_3, Qt::Key_Q})
            app.press(key);
        QCOMPARE(app.carried().at(0).count, 4);
        QCOMPARE(app.carried().at(3).condition, 80);
        QVERIFY(app.carried().at(1).equipped && !app.carried().at(2).equipped);
        QCOMPARE(app.toast(), "Right hand is taken by Sword. Take that off first.");
    }

    void aDoorLetsThePlayerThroughAndAWallDoesNot() {
        SiteWindow app;
        app.place(entityOf(builtInDefinitions(), "player"), {5, 5});
        for (const auto& [recipe, row] : {std::pair{"floor", 6}, {"door", 6}, {"wall", 8}})
            app.place(constructionOf(builtInDefinitions(), recipe, {}), {5, row});
        COMPARE_NEAR(app.walkNorth(Seconds(4)), 8.5 - 0.06 - 0.25, 0.06);
    }

    void anActorStopsThePlayerWhereItIsNow() {
        SiteWindow app;
        app.place(entityOf(builtInDefinitions(), "player"), {5, 5});
        app.place(entityOf(builtInDefinitions(), "villager"), {5, 8});
        // Its chest is 0.22 m deep.
        COMPARE_NEAR(app.walkNorth(Seconds(3)), 8 - 0.11 - 0.25, 0.06);

        Life& life = app.window.findChild<SiteWalk*>()->adventure()->life();
        const NodeId villager = life.site().actorOn({5, 8});
        for (int tick = 0; tick < 1000 && std::abs(life.site().find(villager)->cell.x - 5) < 3; ++tick)
            life.advance(Seconds(0.1), {5, 7});
        Walk& walk = app.window.findChild<WalkView*>()->walk();
        walk.advance({.forward = 1}, Seconds(1));
        QVERIFY(app.now().map().toTiles(walk.visitor()->feet()).y > 9);
    }

    void thePlayerWadesAFordButNeedsABridgeOverDeepWater() {
        SiteWindow app;
        app.place(entityOf(builtInDefinitions(), "player"), {15, 5});
        app.flood(300);
        QVERIFY(app.walkNorth(Seconds(5)) > 11);
        app.flood(700);
        COMPARE_NEAR(app.walkNorth(Seconds(5)), 7.5 - 0.25, 0.06);
        NewPart bridge{PartType("item.floor"), {{0, -6500, 0}}};
        bridge.properties.set(property::size, {1500, 5000, 100});
        app.editor.perform(createParts(app.editor.bench(), {bridge}));
        QVERIFY(app.walkNorth(Seconds(5)) > 11);
    }

    void theBuildPagePlacesEachKindOfEntity() {
        SiteWindow app;
        app.take(0, "Column");
        QTest::keyClick(app.child<QComboBox>("material0"), Qt::Key_End);
        app.drag({12, 15}, {12, 15});
        QCOMPARE(app.now().entities().size(), 1U);
        app.take(1, "Bed");
        app.viewport.setFocus();
        app.press(Qt::Key_R);
        app.drag({15, 15}, {15, 15});
        app.take(1, "Sheep");
        app.drag({17, 15}, {17, 15});
        app.take(2, "Apple");
        app.drag({17.3, 13}, {17.3, 13});

        const auto at = [&](Cell cell) { return app.now().find(app.now().anchors().occupant({Anchor::of(cell)})); };
        QCOMPARE(at({12, 15})->construction.value().materials.at(0), "metal.ingot.titanium");
        QVERIFY(at({14, 15}) != nullptr && at({14, 15}) == at({15, 15}));
        QCOMPARE(app.now().find(app.now().actorOn({17, 15}))->name, "Sheep");
        QCOMPARE(app.now().entities().size(), 4U);
        for (const auto& [id, entity] : app.now().entities())
            COMPARE_NEAR(entity->item ? entity->item->offset.x : 0.3, 0.3, 0.051);
    }

    void aLocationListsItsBuildingsAndActorsAndCanBeTurned() {
        SiteWindow app;
        const Settlement hamlet{.economy = 0, .government = {Regime::Council, 2}};
        app.editor.perform(putLocation(app.editor.bench(), app.now(), {.cell = {15, 15}, .settlement = hamlet}));
        app.chooseFirstLocation();
        QCOMPARE(app.child<QLabel>("siteFacts")->text(), "Dwelling: 1\nHall: 1\nGuard: 2\nVillager: 2");
        app.enter("angle", "180");
        const std::vector<Text> south = describeTile(app.now(), app.live.buildings(), {15, 9});
        QCOMPARE(south.at(2).english(), "It is indoors.");
        QCOMPARE(south.at(3).english(), "Dwelling of 9 tiles: airtight.");
    }

    void aDungeonOpensFromThePlacesPage() {
        SiteWindow app;
        app.take(3, "Dungeon entrance");
        app.drag({15, 15}, {15, 15});
        app.chooseFirstLocation();
        app.child<QPushButton>("openDungeon")->click();
        QCOMPARE(app.world.scene()->type, SceneType::Dungeon);
    }

    void aWalkThatChangesSceneMeetsWhatStandsInTheNewOne() {
        SiteWindow app;
        app.place(entityOf(builtInDefinitions(), "player"), {5, 5});
        app.place(constructionOf(builtInDefinitions(), "wall", {}), {5, 6});
        app.choose("site.addField");
        Walk& walk = app.window.findChild<WalkView*>()->walk();
        walk.start();
        app.world.show(NodeId("scene"));
        QCOMPARE(app.window.findChild<SiteWalk*>()->adventure()->life().site().map().id, NodeId("map"));
        walk.advance({.forward = 1}, Seconds(2));
        COMPARE_NEAR(app.now().map().toTiles(walk.visitor()->feet()).y, 6.5 - 0.06 - 0.25, 0.06);
    }

    void stairsLeadIntoADungeonWithWhatIsCarried() {
        SiteWindow app;
        Entity player = entityOf(builtInDefinitions(), "player");
        player.actor->carries = {{"tool.sword"}};
        app.place(player, {5, 5});
        app.editor.perform(
            putLocation(app.editor.bench(), app.now(), {.name = "Deep", .cell = {5, 7}, .dungeon = DungeonEntrance()}));
        app.editor.perform(putLocation(app.editor.bench(), app.now(),
                                       {.name = "Stones", .cell = {7, 4}, .archaeology = ArchaeologySite{2}}));
        app.window.findChild<WalkView*>()->walk().start();
        QTRY_VERIFY(app.toast().contains("discovered Stones"));
        app.window.findChild<WalkView*>()->walk().turn(Degrees(-10), Degrees(0));
        app.viewport.setFocus();
        app.press(Qt::Key_E);
        QCOMPARE(app.world.scene()->type, SceneType::Dungeon);
        QVERIFY(app.stage.walking());
        QCOMPARE(app.carried().at(0).item, "tool.sword");
        app.press(Qt::Key_Escape);
        QTRY_VERIFY(app.textOf("edit.undo").contains("Discover"));
    }
};

TRUNNION_SUITE(SiteWindowTest);

} // namespace trunnion::test

#include "site_window_test.moc"
