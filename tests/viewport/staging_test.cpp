#include "core/model/scene_properties.h"
#include "tests/viewport/looking.h"

using namespace trunnion;
using namespace trunnion::test;

namespace {

/// Red items around the strips, seen from high above.
struct Staged : Looking {
    Staged()
        : Looking(R"(,
{"command": "create", "id": "cube", "type": "item.cube", "position": [-2000, 0, 500], "colour": "red"},
{"command": "create", "id": "wall", "type": "item.wall", "position": [0, 1500, 0], "size": [900, 500, 100], "colour": "red"},
{"command": "create", "id": "area", "type": "item.area", "position": [0, 0, 0], "size": [7000, 5000, 100]},
{"command": "create", "id": "bulb", "type": "item.point-light", "position": [1500, 0, 3000], "colour": "red"},
{"command": "create", "id": "eye", "type": "item.camera", "position": [-2000, -2000, 500], "target": [-2000, 0, 500]},
{"command": "create", "id": "exit", "type": "item.exit", "position": [1000, -1500, 100]})") {
        view->navigator().setCamera({.distance = 14000, .yaw = Degrees(0), .pitch = Degrees(90)});
    }

    [[nodiscard]] QColor middle() const { return view->grab().toImage().pixelColor(view->rect().center()); }

    static constexpr Vec3 onCube{-2200, 200, 1000};
    static constexpr Vec3 onWall{100, 1600, 50};
    static constexpr Vec3 onArea{3450, 700, 52};
    static constexpr Vec3 onBulb{1600, 0, 3080};
    static constexpr Vec3 onExit{1210, -1500, 60};
};

} // namespace

class StagingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase() {
        if (!Renderer::create())
            QSKIP("There is no display to draw on.");
    }

    void whatIsToggledOffIsNeitherSeenNorPicked() {
        Staged app;
        for (const auto& [action, point, id] : {std::tuple("view.walls", Staged::onWall, "wall"),
                                                {"view.areas", Staged::onArea, "area"},
                                                {"view.lights", Staged::onBulb, "bulb"}}) {
            app.click(point);
            QCOMPARE(app.editor.selection().current(), NodeId(id));
            app.editor.select({});
            QVERIFY(app.seenAt(point).saturation() > 120);
            const QColor litCube = app.seenAt(Staged::onCube);
            app.run(action);
            QVERIFY(app.seenAt(point).saturation() < 60);
            QCOMPARE(app.seenAt(Staged::onCube), litCube);
            app.click(point);
            QVERIFY(app.editor.selection().empty());
        }
    }

    void aVisitorSeesWallsAndTheExitButNoHelpers() {
        Staged app;
        app.run("view.walls");
        app.stage.setWalking(true);
        QVERIFY(app.showsRedAt(Staged::onWall));
        QVERIFY(app.showsRedAt(Staged::onExit));
        QVERIFY(!app.showsRedAt(Staged::onBulb));
    }

    void theStagesLooksComeAndGo() {
        Staged app;
        const PartIndex cube = *app.document.findPart("cube");
        app.stage.setLook(cube, {.colour = Colour::fromRgb(0x00ff00)});
        QVERIFY(app.seenAt(Staged::onCube).green() > 2 * app.seenAt(Staged::onCube).blue());
        app.stage.setLook(cube, {.hidden = true});
        QVERIFY(app.seenAt(Staged::onCube).saturation() < 60);
        app.stage.clear();
        QVERIFY(app.showsRedAt(Staged::onCube));
    }

    void aLightThatAScriptHidesGoesOut() {
        Staged app;
        const int lit = app.seenAt(Staged::onWall).red();
        app.stage.setLook(*app.document.findPart("bulb"), {.hidden = true});
        QVERIFY(app.seenAt(Staged::onWall).red() < 0.7 * lit);
    }

    void anAppearanceReplacesAnItemsShape() {
        Staged app;
        const PartIndex cube = *app.document.findPart("cube");
        app.stage.setViewpoint(Viewpoint{{{-2000, 3000, 500}, -yAxis}});
        for (const bool moving : {false, true, false})
            for (const std::uint32_t rgb : {0x123456U, 0xfedcbaU}) {
                Appearance picture = pictureAppearance({.colour = Colour::fromRgb(rgb), .lit = false}, {500, 500});
                picture.moving = moving;
                app.appearances.set(cube, picture);
                QCOMPARE(app.middle(), QColor(rgb));
            }
        app.appearances.remove(cube);
        QVERIFY(app.middle().red() > 2 * app.middle().blue());
    }

    void looksAndPicksThroughACameraUntilEscape() {
        Staged app;
        const Camera own = app.view->camera();
        QTest::keyClick(app.view, Qt::Key_0);
        QVERIFY(app.middle().red() > 2 * app.middle().blue());
        // The cube's face is 1.5 m away, and its edge 0.5 m aside.
        const double edge = app.view->height() / 2.0 * (0.5 / 1.5) / std::tan(toRadians(Degrees(25)));
        QTest::mouseClick(app.view, Qt::LeftButton, {}, app.view->rect().center() - QPoint(edge - 4, 0));
        QCOMPARE(app.editor.selection().current(), NodeId("cube"));
        QTest::mouseClick(app.view, Qt::LeftButton, {}, app.view->rect().center() - QPoint(edge + 4, 0));
        QVERIFY(app.editor.selection().empty());
        QTest::keyClick(app.view, Qt::Key_Escape);
        QCOMPARE(app.view->shot().camera, own);
    }

    void aGripStretchesAnItemFromItsFarSide() {
        Staged app;
        app.click(Staged::onCube);
        app.run("tool.resize");
        const QPoint along(20, 0);
        app.drag(app.at({-1500, 0, 500}) + along, app.at({-800, 0, 500}) + along);
        QCOMPARE(app.node("cube").get(property::size), Vec3(1700, 1000, 1000));
        QCOMPARE(app.node("cube").pose.position, Vec3(-1650, 0, 500));
        app.history.stack().undo();
        QCOMPARE(app.node("cube").pose.position, Vec3(-2000, 0, 500));
        app.editor.select(Selection({NodeId("area")}));
        QCOMPARE(handlesOf(app.editor).size(), 4U);
        app.editor.select(Selection({NodeId("bulb")}));
        QVERIFY(handlesOf(app.editor).empty());
    }

    void aTargetHasArrowsOfItsOwn() {
        Staged app;
        app.editor.select(Selection({NodeId("eye")}));
        app.run("tool.move");
        const QPoint along(60, 0);
        app.drag(app.at({-2000, 0, 500}) + along, app.at({-1000, 0, 500}) + along);
        QCOMPARE(app.node("eye").get(property::target), Vec3(-1000, 0, 500));
        QCOMPARE(app.node("eye").pose.position, Vec3(-2000, -2000, 500));
    }
};

TRUNNION_SUITE(StagingTest);
#include "staging_test.moc"
