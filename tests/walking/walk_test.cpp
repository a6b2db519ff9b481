#include "tests/editing/editor_window.h"
#include "tests/playback/machines.h"
#include "ui/simulation/simulation_panel.h"
#include "ui/walking/walk_view.h"

#include <QPushButton>

namespace trunnion::test {
namespace {

/// Pictures are slow where they are drawn by the processor, and a visitor slows with them.
constexpr int patience = 30'000;

/// At (0, -3000), facing the origin.
const std::string entrance = R"({"command": "create", "type": "item.entrance", "position": [0, -3000, 100]},)";

struct WalkWindow : EditorWindow {
    using EditorWindow::EditorWindow;

    /// Holds a key down until `done`.
    [[nodiscard]] bool hold(Qt::Key key, const std::function<bool()>& done) const {
        QTest::keyPress(window.windowHandle(), key);
        const bool reached = QTest::qWaitFor(done, patience);
        QTest::keyRelease(window.windowHandle(), key);
        return reached;
    }
    [[nodiscard]] Ray gaze() const { return stage.viewpoint().value().gaze; }
    [[nodiscard]] PartIndex part(std::string_view id) const { return document.findPart(id).value(); }
    [[nodiscard]] Pose shown(std::string_view id) const { return player.shown().poseOf(part(id)); }
    [[nodiscard]] QString words(const QString& plate) const {
        return child<QWidget>(plate)->isVisible() ? child<QWidget>(plate)->accessibleName() : QString();
    }
    /// From the middle of the viewport.
    [[nodiscard]] QPoint at(const QPoint& offset) const { return view.mapTo(&window, view.rect().center() + offset); }
    void click(const QPoint& offset) const { QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {}, at(offset)); }
    void drag(const QPoint& by) const {
        QTest::mousePress(window.windowHandle(), Qt::LeftButton, {}, at({}));
        QTest::mouseMove(window.windowHandle(), at(by));
        QTest::mouseRelease(window.windowHandle(), Qt::LeftButton, {}, at(by));
    }

    Player& player = window.findChild<SimulationPanel*>()->player();
    WalkView& view = *window.findChild<WalkView*>();
};

} // namespace

class WalkTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void startsAtTheEntranceAndLeavesNoMark() {
        WalkWindow app(armCommands(R"(, "drive": {"rpm": 30})") + R"(, {"command": "create", "type": "item.entrance",
            "position": [2000, 500, 100], "rotation": [0, 0, 0.707106781187, 0.707106781187]})");
        app.select({"arm"});
        const std::string before = app.saved();
        const std::optional<Camera> camera = app.editor.view().camera;
        app.press(Qt::Key_F5);
        QVERIFY(app.stage.walking() && app.child<QWidget>("walkHelp")->isVisible());
        COMPARE_NEAR(glm::distance(Vec2(app.gaze().origin), Vec2(2000, 500)), 0, 1);
        COMPARE_NEAR(app.gaze().direction.x, -1, 1e-9);
        QVERIFY(app.hold(Qt::Key_W, [&] { return app.gaze().origin.x < 1500; }));
        QTRY_VERIFY(app.player.time() > Seconds(0.2));

        app.drag({150, -50});
        COMPARE_NEAR(angleAbout(zAxis, -xAxis, app.gaze().direction).value, -30, 1e-6);
        COMPARE_NEAR(app.gaze().direction.z, std::sin(glm::radians(10.0)), 1e-6);
        for (const Qt::Key key : {Qt::Key_Delete, Qt::Key_H, Qt::Key_G, Qt::Key_Space, Qt::Key_1})
            app.press(key);
        QVERIFY(app.stage.walking() && app.player.state() == RunState::Running);

        app.press(Qt::Key_Escape);
        QVERIFY(!app.stage.walking() && !app.stage.viewpoint() && !app.editor.shownPoses() && !app.editor.tool());
        QVERIFY(!app.child<QWidget>("walkHelp")->isVisible());
        QVERIFY(!camera || app.editor.view().camera == camera);
        QCOMPARE(app.saved(), before);
        QCOMPARE(app.selected(), "arm");
        QCOMPARE(app.history.stack().count(), 0);
    }

    void withNoEntranceItFacesTheModel() {
        WalkWindow app(armCommands());
        app.choose("simulate.walk");
        QVERIFY(app.words("toast").contains("no Entrance"));
        QVERIFY(app.gaze().distanceTo(app.document.layout().bounds().centre()) < 100);
        QTest::mouseClick(app.child<QPushButton>("stopWalking"), Qt::LeftButton);
        QVERIFY(!app.stage.walking() && !app.window.registry().find("simulate.walk")->isChecked());
    }

    void finishesAtAnExit() {
        WalkWindow app(entrance + R"({"command": "create", "type": "item.exit", "position": [1200, -3000, 100]})");
        app.press(Qt::Key_F5);
        QVERIFY(app.hold(Qt::Key_D, [&] { return !app.stage.walking(); }));
        QCOMPARE(app.words("toast"), "You have reached the Exit.");
        QVERIFY(app.player.state() == RunState::Stopped && !app.stage.viewpoint());
    }

    void anAreaStartsAndStopsTheModel() {
        WalkWindow app(entrance + armCommands(R"(, "drive": {"rpm": 0})") +
                       R"(, {"command": "create", "id": "mat", "type": "item.area", "size": [4500, 4500, 100]},)" +
                       scriptCommand({R"({"block": "when-enters", "who": "visitor", "area": "mat"},
                              {"block": "drive", "part": "arm", "rpm": 30},
                              {"block": "message", "text": "<b>Welcome", "seconds": 60})",
                                      R"({"block": "when-leaves", "who": "visitor", "area": "mat"},
                              {"block": "drive", "part": "arm", "rpm": 0}, {"block": "hide", "part": "base"})"}));
        app.press(Qt::Key_F5);
        QTRY_VERIFY(app.player.status().atRest);
        QVERIFY(app.hold(Qt::Key_Up, [&] { return app.gaze().origin.y > -2200; }));
        QTRY_COMPARE(app.words("scriptMessage"), "<b>Welcome");
        QTRY_VERIFY(std::abs(app.player.frame()->drives[0].rpm.value - 30) < 1e-3);
        QCOMPARE(app.player.controls()[0].rpm.value, 30.0);
        QVERIFY(app.hold(Qt::Key_S, [&] { return app.gaze().origin.y < -2300; }));
        QTRY_VERIFY(!app.player.shown().visible(app.part("base")) && app.player.status().atRest);

        app.press(Qt::Key_F5);
        QVERIFY(app.stage.looks().empty());
        QCOMPARE(app.words("scriptMessage"), "");
    }

    void carriesWhatIsGrabbable() {
        WalkWindow app(entrance + R"(
            {"command": "create", "id": "box", "name": "Box", "type": "item.cube", "position": [0, -2000, 1600],
             "size": [300, 300, 300], "grabbable": true},
            {"command": "create", "id": "bin", "type": "item.area", "position": [1500, -3000, 0], "size": [2000, 2000, 100]},)" +
                       scriptCommand({R"({"block": "when-enters", "who": "box", "area": "bin"},
                                         {"block": "message", "text": "Delivered", "seconds": 60})"}));
        const std::string before = app.saved();
        app.press(Qt::Key_F5);
        QTRY_COMPARE(app.words("walkOffer"), "Pick up Box  [E]");
        app.press(Qt::Key_E);
        app.drag({225, 0});
        app.drag({225, 0});
        QTRY_COMPARE(app.words("scriptMessage"), "Delivered");
        app.click({});
        QTRY_VERIFY(app.player.status().atRest);
        COMPARE_NEAR(app.shown("box").position.z, 150, 1e-6);
        COMPARE_NEAR(app.shown("box").position.y, -3000, 5);
        app.press(Qt::Key_Escape);
        QCOMPARE(app.shown("box").position.z, 1600.0);
        QCOMPARE(app.saved(), before);
    }

    void aClickSwitchesToACameraUntilTheVisitorWalksOn() {
        WalkWindow app(
            entrance + R"(
            {"command": "create", "id": "button", "type": "item.cube", "position": [900, 0, 2300], "size": [400, 400, 400]},
            {"command": "create", "id": "eye", "type": "item.camera", "position": [0, 0, 4000], "target": [0, 1, 0], "zoom": 2},)" +
            scriptCommand({R"({"block": "when-clicked", "part": "button"}, {"block": "camera", "part": "eye"})"}));
        app.press(Qt::Key_F5);
        const double pixelsPerSlope = app.view.height() / 2.0 / std::tan(glm::radians(30.0));
        app.click((QPointF(900, -700) / 3000 * pixelsPerSlope).toPoint());
        QTRY_COMPARE(app.gaze().origin.z, 4000.0);
        QCOMPARE(app.stage.viewpoint()->fieldOfView.value, 25.0);
        QTRY_VERIFY(app.words("walkOffer").contains("camera"));
        app.press(Qt::Key_W);
        COMPARE_NEAR(app.gaze().origin.y, -3000, 500);
    }

    void scriptsAlsoRunWithoutAWalk() {
        WalkWindow app(
            armCommands() +
            R"(, {"command": "create", "id": "film", "type": "item.video-wall", "position": [0, 900, 0]},)" +
            scriptCommand(
                {R"({"block": "when-start"}, {"block": "wait", "seconds": 0.5},
                              {"block": "recolour", "part": "arm", "colour": "#123456"})",
                 R"({"block": "when-key", "key": "h"}, {"block": "media", "command": "pause", "part": "film"})"}));
        const auto colour = [&] {
            const auto look = app.stage.looks().find(app.part("arm"));
            return look == app.stage.looks().end() ? std::nullopt : look->second.colour;
        };
        std::vector<MediaCue> cues;
        const Subscription listening = app.stage.cue.connect([&](const MediaCue& cue) { cues.push_back(cue); });
        app.select({"arm"});
        app.press(Qt::Key_Space);
        QTRY_VERIFY(colour() == Colour::fromRgb(0x123456));
        app.press(Qt::Key_H);
        QTRY_COMPARE(cues.size(), 1U);
        QVERIFY(cues[0].item == app.part("film") && cues[0].action == MediaAction::Pause);
        QVERIFY(!app.file().isModified());
        app.player.seek(Seconds(0.4));
        QTRY_VERIFY(!colour());

        app.player.seek(Seconds(0.6));
        QTRY_VERIFY(colour());
        app.press(Qt::Key_Delete);
        QVERIFY(app.stage.looks().empty() && app.player.state() == RunState::Stopped);
    }

    void theExhibitionStandStartsForItsVisitor() {
        WalkWindow app;
        VERIFY_OK(app.file().open(QString::fromStdString(sourcePath("resources/examples/exhibition-stand.trunnion"))));
        std::set<ItemKind> kinds;
        for (const PartIndex part : app.document.layout().all())
            if (const auto kind = app.document.layout()[part].definition->item)
                kinds.insert(*kind);
        QCOMPARE(kinds.size(), 18U);

        app.press(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(app.player.time() > Seconds(0.1), patience);
        const auto speed = [&] { return std::abs(app.player.frame()->drives.at(0).rpm.value); };
        QVERIFY(speed() < 0.1);
        QVERIFY(app.hold(Qt::Key_W, [&] { return speed() > 10; }));
        QVERIFY(app.player.events().empty());
    }
};

TRUNNION_SUITE(WalkTest);

} // namespace trunnion::test

#include "walk_test.moc"
