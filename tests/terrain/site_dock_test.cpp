#include "core/operations/nodes.h"
#include "tests/editing/editor_window.h"
#include "tests/terrain/grounds.h"
#include "ui/simulation/simulation_panel.h"
#include "ui/terrain/curve_editor.h"
#include "ui/terrain/map_picture.h"
#include "ui/terrain/site_panel.h"
#include "ui/terrain/space_map.h"
#include "ui/viewport/viewport.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDockWidget>
#include <QLineEdit>
#include <QTabWidget>

namespace trunnion::test {
namespace {

constexpr int sitePatience = 30'000;

struct SiteWindow : EditorWindow {
    using EditorWindow::EditorWindow;

    void turnTo(int page) const {
        child<QTabWidget>("sitePages")->setCurrentIndex(page);
        QTest::qWait(20);
    }
    void click(const QString& button) const { QTest::mouseClick(child<QAbstractButton>(button), Qt::LeftButton); }
    void stroke() const {
        const QPoint middle = view.mapTo(&window, view.rect().center());
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, middle);
        for (const int x : {30, 60, 90})
            QTest::mouseMove(window.windowHandle(), middle + QPoint(x, 0));
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, middle + QPoint(90, 0));
    }
    [[nodiscard]] bool dockIsOpen() const { return window.docks().at(Dock::Site)->isVisible(); }

    Viewport& view = *window.findChild<Viewport*>();
    World& world = window.findChild<SitePanel*>()->world();
    Player& player = window.findChild<SimulationPanel*>()->player();
};

} // namespace

class SiteDockTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void undoRunsBackThroughPartSceneAndSiteEdits() {
        SiteWindow app(threeStrips);
        QVERIFY(!app.dockIsOpen());
        std::vector<std::string> states{app.saved()};
        const auto note = [&] {
            QVERIFY(app.saved() != states.back());
            states.push_back(app.saved());
        };
        app.editor.perform(moveNodes(app.editor.bench(), idsOf({"a"}), {{0, -50, 0}}));
        note();
        app.choose("site.addField");
        note();
        QVERIFY(app.dockIsOpen());
        app.editor.perform(createParts(app.editor.bench(), {{PartType("item.cube")}}));
        note();
        app.turnTo(2);
        app.click("brush-raise");
        app.stroke();
        note();
        QVERIFY(app.world.terrain()->altitudes().to > 500);
        app.turnTo(0);
        app.type("rules/gravity", "3.7");
        note();
        QCOMPARE(app.stage.land()->gravity, 3.7);
        app.click("removeScene");
        note();
        QVERIFY(recordsOf(app.editor.environment(), record_type::chunk).empty() && !app.dockIsOpen());
        app.view.setFocus();
        for (auto state = states.rbegin() + 1; state != states.rend(); ++state) {
            app.press(QKeySequence::Undo);
            QVERIFY(app.saved() == *state);
        }
        QVERIFY(!app.stage.land() && !app.dockIsOpen());
    }

    void undoBringsBackTheModeWithItsSceneAndBrush() {
        SiteWindow app(threeStrips);
        app.choose("site.addField");
        const NodeId first = app.world.scene()->id;
        QTRY_COMPARE(app.editor.mode().workbench, Workbench::Site);
        app.turnTo(2);
        app.click("brush-lower");
        app.type("radius", "3");
        app.stroke();
        app.click("brush-raise");
        app.type("radius", "12");
        app.turnTo(0);
        app.choose("site.addField");
        app.choose("site.mode");
        QTRY_VERIFY(app.window.docks().at(Dock::Site)->visibleRegion().isEmpty());
        app.editor.perform(moveNodes(app.editor.bench(), idsOf({"a"}), {{0, -50, 0}}));

        app.choose("edit.undo");
        QVERIFY(app.editor.mode().workbench == Workbench::Model && app.world.scene()->id != first);
        while (app.world.terrainOf(app.world.findScene(first)->map)->altitudes().from < 0)
            app.choose("edit.undo");
        QCOMPARE(app.world.scene()->id, first);
        QTRY_VERIFY(!app.child<QWidget>("brush-lower")->visibleRegion().isEmpty());
        QTRY_COMPARE(app.child<QLineEdit>("radius")->text(), "3");
        QCOMPARE(app.editor.mode().site.brush.kind, BrushKind::Lower);
    }

    void anItemStaysInItsSceneWhileTheModelTravels() {
        SiteWindow app(threeStrips);
        app.choose("site.addField");
        const NodeId first = app.world.scene()->id;
        app.editor.perform(createParts(app.editor.bench(), {{PartType("item.cube")}}));
        const NodeIds cube = app.editor.selection().ids();
        app.choose("site.addField");
        QCOMPARE(app.editor.layout().size(), 3U);
        app.editor.select(Selection(cube));
        QVERIFY(app.editor.selection().ids().empty());
        app.select({"a"});
        app.choose("site.keepInScene");
        // A file starts in its oldest scene.
        const TestModel reopened(readModel(app.saved(), catalog()).value());
        QVERIFY(reopened.layout().size() == 3 && !reopened.document.findPart("a"));

        app.click("removeScene");
        QCOMPARE(app.world.scene()->id, first);
        QVERIFY(!app.editor.environment().find(NodeId("a")));
        app.editor.select(Selection(cube));
        app.choose("site.showInEveryScene");
        app.choose("site.addField");
        QCOMPARE(app.editor.layout().size(), 3U);
    }

    void planetIsPreviewedGeneratedAndDrawn() {
        SiteWindow app;
        app.editor.perform(sceneOf(app.editor, generated(128, {})));
        app.turnTo(1);
        const std::string before = app.saved();
        const QString legend = app.window.findChild<MapPicture*>()->accessibleDescription();
        auto* curve = app.child<CurveEditor>("elevationCurve");
        QTest::mouseClick(curve, Qt::LeftButton, {}, curve->placeOf({0.5, -0.25}).toPoint());
        QTRY_VERIFY(app.child<QWidget>("generator/curve/6") != nullptr &&
                    app.child<QWidget>("generator/seed")->isVisible());
        app.type("generator/seed", "9");
        QTRY_VERIFY(app.window.findChild<MapPicture*>()->accessibleDescription() != legend);
        QVERIFY(app.saved() == before);
        app.click("generate");
        QCOMPARE(app.world.terrain()->map().generator->seed, 9);
        QCOMPARE(app.world.terrain()->map().generator->curve.size(), MapGenerator().curve.size() + 1);

        const QImage picture = app.view.screenshot().value();
        int sea = 0;
        int green = 0;
        forEachInSquare(40, [&](const glm::ivec2& at) {
            const QColor colour = picture.pixelColor(at.x * picture.width() / 40, at.y * picture.height() / 40);
            sea += colour.blue() > colour.red() + 60 ? 1 : 0;
            green += colour.green() > colour.blue() + 30 ? 1 : 0;
        });
        QVERIFY2(sea > 50 && green > 50, qPrintable(QString("%1 %2").arg(sea).arg(green)));
    }

    void spaceMapOpensPlanetsAndExitsLeadOn() {
        SiteWindow app(R"({"command": "create", "type": "item.entrance", "position": [0, -1500, 100]},
            {"command": "create", "type": "item.exit", "position": [0, 0, 100]})");
        app.editor.perform(sceneOf(app.editor, ramp(Degrees(0)), {.timeScale = 2}));
        app.choose("site.addPlanet");
        WorldScene first = app.world.scenes().front();
        first.exitTo = app.world.scene()->id;
        QVERIFY(first.exitTo != first.id && app.editor.perform(changeScene(app.editor.bench(), first)));
        auto* space = app.child<SpaceMap>({});
        QTest::mouseClick(space, Qt::LeftButton, {}, space->placeOf(first).toPoint());
        QCOMPARE(app.world.scene()->id, first.id);
        QCOMPARE(app.stage.land()->timeScale, 2);

        app.press(Qt::Key_F5);
        QVERIFY(app.stage.walking());
        QTest::keyPress(app.window.windowHandle(), Qt::Key_W);
        QTRY_VERIFY_WITH_TIMEOUT(app.world.scene()->id == first.exitTo, sitePatience);
        QTest::keyRelease(app.window.windowHandle(), Qt::Key_W);
        QVERIFY(app.stage.walking());
        COMPARE_NEAR(glm::distance(app.stage.viewpoint()->gaze.origin, app.stage.land()->arrival), 1700, 400);
    }

    void aPlanetIsDraggedToAFreeTileOfSpaceInOneStep() {
        SiteWindow app;
        for (const char* name : {"Rust", "Slate"}) {
            const WorldScene planet = newScene(app.editor.bench(), SceneType::Planet, name);
            const Map map{.id = planet.map, .size = 8, .biomes = {{.id = "bare"}}};
            app.editor.perform(placeScene(app.editor.bench(), planet, Terrain(map), {}));
        }
        const std::vector<WorldScene> before = app.world.scenes();
        auto* chart = app.child<SpaceMap>({});
        const auto dragFirstTo = [&](const Vec2& place) {
            const QPoint to = chart->placeOf({.inSpace = place}).toPoint() + QPoint(3, -3);
            QTest::mousePress(chart, Qt::LeftButton, {}, chart->placeOf(app.world.scenes().front()).toPoint());
            QTest::mouseMove(chart, to);
            QTest::mouseRelease(chart, Qt::LeftButton, {}, to);
            return app.child<QWidget>("toast")->accessibleName();
        };
        QCOMPARE(dragFirstTo(before.back().inSpace), "Slate is there. Choose a free tile.");
        QCOMPARE(dragFirstTo({0, 0}), "The sun is there. Choose a free tile.");
        QVERIFY(app.world.scenes() == before);
        dragFirstTo({0.5, -1});
        QCOMPARE(app.world.scenes().front().inSpace, Vec2(0.5, -1));
        app.choose("edit.undo");
        QVERIFY(app.world.scenes() == before);
    }

    void theDockShowsEachHeatMapAndEditsABiome() {
        SiteWindow app;
        app.editor.perform(sceneOf(app.editor, ramp(Degrees(0))));
        for (const char* legend : {"Test, 100 %", "33 m", "40 °C", "75 %", "tiles", "0.5"}) {
            QTest::keyClick(app.child<QComboBox>("mapLayer"), Qt::Key_Down);
            QTRY_VERIFY2(app.window.findChild<MapPicture*>()->accessibleDescription().contains(legend), legend);
        }
        app.turnTo(2);
        app.type("rainfall/max", "60");
        app.type("geology/hardness", "0.9");
        const Biome& biome = app.world.terrain()->biome({0, 0});
        QVERIFY(biome.rainfall.max == 60 && biome.geology.hardness == 0.9);
    }

    void aSlowTimeScaleHoldsARunBack() {
        SiteWindow app;
        app.editor.open(loaded(sourcePath("resources/examples/gear-train.trunnion")).document->environment(), {});
        app.editor.perform(sceneOf(app.editor, ramp(Degrees(0)), {.timeScale = 0.1}));
        QElapsedTimer watch;
        watch.start();
        app.player.play();
        QTRY_VERIFY_WITH_TIMEOUT(app.player.frame() && app.player.frame()->time >= Seconds(0.1), sitePatience);
        QVERIFY(watch.elapsed() > 800);
    }

    void keysSteerByTheMotorsOnEachSide() {
        SiteWindow app(R"({"command": "create", "id": "bar", "type": "strip.11"},
            {"command": "create", "id": "left", "type": "strip.2", "drive": {"rpm": 10}},
            {"command": "create", "id": "right", "type": "strip.2", "position": [0, 90, 0], "drive": {"rpm": 10}},
            {"command": "bolt", "holes": ["bar:0", "left:0"], "joint": "hinge"},
            {"command": "bolt", "holes": ["bar:10", "right:0"], "joint": "hinge"})");
        app.press(Qt::Key_F6);
        QTRY_VERIFY_WITH_TIMEOUT(app.stage.viewpoint().has_value(), sitePatience);
        QTest::keyPress(app.window.windowHandle(), Qt::Key_D);
        QCOMPARE(app.player.controls().size(), 2);
        for (const DriveControl& control : app.player.controls())
            QCOMPARE(control.rpm.value, control.part == app.document.findPart("left") ? 10 : -10);
        QTest::keyRelease(app.window.windowHandle(), Qt::Key_D);
    }

    void keysDriveTheCarUnderAFollowingCamera() {
        SiteWindow app;
        app.editor.open(loaded(sourcePath("resources/examples/car.trunnion")).document->environment(), {});
        app.choose("site.addField");
        app.choose("site.putModel");
        app.stroke();
        const PartIndex chassis = app.document.findPart("chassis").value();
        const auto place = [&] { return app.player.shown().poseOf(chassis).position; };
        const Vec3 start = place();
        QVERIFY(glm::length(Vec2(start)) > 2000);
        app.press(Qt::Key_F6);
        QTRY_VERIFY_WITH_TIMEOUT(app.stage.viewpoint().has_value(), sitePatience);
        QTest::qWait(500);
        COMPARE_NEAR(glm::distance(place(), start), 0, 40);
        QTest::keyPress(app.window.windowHandle(), Qt::Key_W);
        QTRY_VERIFY_WITH_TIMEOUT(place().y < start.y - 600, sitePatience);
        QTest::keyRelease(app.window.windowHandle(), Qt::Key_W);
        QVERIFY(app.stage.viewpoint()->gaze.distanceTo(place()) < 200);
        QTest::keyPress(app.window.windowHandle(), Qt::Key_S);
        QTRY_VERIFY_WITH_TIMEOUT(place().y > start.y - 400, sitePatience);
        QTest::keyRelease(app.window.windowHandle(), Qt::Key_S);
        for (const Qt::Key key : {Qt::Key_W, Qt::Key_D})
            QTest::keyPress(app.window.windowHandle(), key);
        // It faces -Y, so its right is -X.
        QTRY_VERIFY_WITH_TIMEOUT(place().x < start.x - 200, sitePatience);
        for (const Qt::Key key : {Qt::Key_W, Qt::Key_D})
            QTest::keyRelease(app.window.windowHandle(), key);
        app.press(Qt::Key_Escape);
        QVERIFY(!app.stage.viewpoint() && place() == start);
    }
};

TRUNNION_SUITE(SiteDockTest);

} // namespace trunnion::test

#include "site_dock_test.moc"
