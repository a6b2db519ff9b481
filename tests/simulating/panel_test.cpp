#include "core/model/node_properties.h"
#include "tests/editing/editor_window.h"
#include "tests/playback/machines.h"
#include "ui/plot/plot.h"
#include "ui/simulation/joints_model.h"
#include "ui/simulation/simulation_panel.h"

#include <QAbstractItemModelTester>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QScopeGuard>
#include <QSlider>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>
#include <QToolButton>

namespace trunnion::test {
namespace {

/// The real window with its simulation panel in front, looking down on the model.
struct RunWindow : EditorWindow {
    explicit RunWindow(std::string_view commands) : EditorWindow(commands) {
        window.showPanel(Dock::Simulation);
        editor.setView({.camera = Camera{.yaw = Degrees(0), .pitch = Degrees(80)}});
        QTRY_VERIFY(player.upToDate());
    }

    [[nodiscard]] QString cell(int row, JointsModel::Column column) const {
        return joints.model()->index(row, column).data().toString();
    }
    [[nodiscard]] QString words(const QString& label) const { return child<QLabel>(label)->text(); }
    [[nodiscard]] double shownAngle(std::string_view path) const {
        const auto shown = std::ranges::find(*editor.shownPoses(), *document.findPart(path), &PartPose::part);
        return angleAbout(zAxis, xAxis, shown->pose.direction(xAxis)).value;
    }
    [[nodiscard]] QWidget* viewport() const { return window.centralWidget()->focusProxy(); }
    /// In the viewport.
    [[nodiscard]] QPoint pixelOf(const Vec3& point) const {
        Camera camera = editor.view().camera.value();
        camera.picture = {viewport()->width(), viewport()->height()};
        const Pixel pixel = camera.project(point).value();
        return QPointF(pixel.x, pixel.y).toPoint();
    }

    void goTo(const QString& seconds) {
        type("runTime", seconds);
        QTRY_VERIFY(player.frame() && !player.status().seeking);
    }
    void clickJoint(int row) const {
        const QModelIndex index = joints.model()->index(row, JointsModel::Parts);
        joints.scrollTo(index);
        QTest::mouseClick(joints.viewport(), Qt::LeftButton, {}, joints.visualRect(index).center());
    }
    /// Opens a popup of properties, and finds one of its editors.
    template <class Widget>
    Widget* inPopup(const QString& button, const QString& name) {
        if (!QApplication::activePopupWidget())
            QTest::mouseClick(child<QToolButton>(button), Qt::LeftButton);
        return QTest::qWaitFor([] { return QApplication::activePopupWidget() != nullptr; })
                   ? QApplication::activePopupWidget()->findChild<Widget*>(name)
                   : nullptr;
    }
    void plotOf(Measure measure) const { child<QComboBox>("plotMeasure")->setCurrentIndex(static_cast<int>(measure)); }

    Player& player = window.findChild<SimulationPanel*>()->player();
    QTableView& joints = *child<QTableView>("joints");
    Plot& plot = *child<Plot>("plot");
};

void clickBox(QAbstractButton* box) {
    QTest::mouseClick(box, Qt::LeftButton, {}, {6, box->height() / 2});
}

} // namespace

class PanelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void runsPausesStepsAndResets() {
        RunWindow app(fourBarCommands());
        const std::string before = app.saved();
        app.press(Qt::Key_Space);
        QTRY_VERIFY(app.player.time() > Seconds(0.1));
        QCOMPARE(app.textOf("simulate.run"), "Pause");
        app.press(Qt::Key_Space);
        QTRY_COMPARE(app.words("runProgress"), "Paused");
        COMPARE_NEAR(app.shownAngle("rocker"), rockerAngleAt(60 + 360 * app.player.time().value), 1e-3);

        app.press(Qt::SHIFT | Qt::Key_Space);
        QVERIFY(!app.editor.shownPoses() && !app.editor.tool());
        for (int i = 0; i < 3; ++i)
            app.press(Qt::Key_F10);
        QTRY_COMPARE(app.child<QLineEdit>("runTime")->text(), "0.030 s");
        COMPARE_NEAR(app.shownAngle("crank"), 70.8, 1e-3);
        QCOMPARE(app.saved(), before);
        QVERIFY(!app.file().isModified());
    }

    void scrubsAndKeepsAPose() {
        RunWindow app(fourBarCommands());
        const std::string before = app.saved();
        app.goTo("2");
        auto* timeline = app.child<QSlider>("timeline");
        QTRY_COMPARE(timeline->value(), timeline->maximum());
        QTest::mouseClick(timeline, Qt::LeftButton);
        QTRY_VERIFY(!app.player.status().seeking);
        COMPARE_NEAR(app.player.time().value, 1, 0.02);
        const QPoint handle(timeline->width() - 5, timeline->height() / 2);
        QTest::mousePress(timeline, Qt::LeftButton, {}, handle);
        QTest::mouseMove(timeline, handle - QPoint(timeline->width() * 5 / 8, 0));
        QTest::mouseRelease(timeline, Qt::LeftButton);
        QTRY_VERIFY(!app.player.status().seeking);
        const double time = app.player.time().value;
        COMPARE_NEAR(time, 0.75, 0.1);

        app.choose("simulate.keepPose");
        QVERIFY(app.player.state() == RunState::Stopped);
        COMPARE_NEAR(angleAbout(zAxis, xAxis, app.node("rocker").pose.direction(xAxis)).value,
                     rockerAngleAt(60 + 360 * time), 1e-3);
        QCOMPARE(deriveStructure(app.document.layout()).joints.size(), 4U);
        QCOMPARE(app.history.stack().count(), 1);
        app.press(QKeySequence::Undo);
        QCOMPARE(app.saved(), before);
    }

    void anEditResetsTheRun() {
        RunWindow app(fourBarCommands());
        app.press(Qt::Key_Space);
        QTRY_VERIFY(app.player.frame());
        app.select({"coupler"});
        app.press(Qt::Key_Delete);
        QVERIFY(app.player.state() == RunState::Stopped && !app.editor.shownPoses());
        QTRY_COMPARE(app.joints.model()->rowCount(), 2);
    }

    void listsJointsAndSwitchesThem() {
        RunWindow app(fourBarCommands());
        const QAbstractItemModelTester tester(app.joints.model());
        QCOMPARE(app.cell(0, JointsModel::Parts), "Ground – Crank");
        QCOMPARE(app.cell(0, JointsModel::Angle), "60.0°");
        app.goTo("0.25");
        QCOMPARE(app.cell(0, JointsModel::Angle), "150.0°");
        QCOMPARE(app.cell(0, JointsModel::Speed), "60.0");

        app.clickJoint(1);
        QCOMPARE(app.selected(), "b2");
        const Vec3 marked = app.editor.overlays().at(OverlayOwner::Simulation).rings.at(0).axis.origin;
        COMPARE_NEAR(marked.y, 25.4 * std::sin(glm::radians(150.0)), 1e-3);

        auto* tightness = app.inPopup<QComboBox>("editJoint", "joint");
        QTest::keyClick(tightness, Qt::Key_Up);
        QTRY_COMPARE(app.cell(3, JointsModel::Kind), "Fixed");
        QCOMPARE(app.joints.currentIndex().row(), 3);
        QTest::keyClick(tightness, Qt::Key_Down);
        QTRY_COMPARE(app.cell(3, JointsModel::Kind), "Hinge");
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);

        app.select({"b4"});
        QCOMPARE(app.cell(app.joints.currentIndex().row(), JointsModel::Parts), "Ground – Rocker");
    }

    void drivesAJointIntoItsLimitAndSaysSo() {
        RunWindow app(armCommands({}, R"(, "limits": {"max": 270})"));
        QVERIFY(app.words("runNotice").startsWith("Nothing is driven"));
        app.clickJoint(0);
        clickBox(app.inPopup<QAbstractButton>("editJoint", "drive.rpm.on"));
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
        QCOMPARE(app.node("arm").get(property::driveRpm).value, 30.0);

        app.goTo("1.5");
        COMPARE_NEAR(app.shownAngle("arm"), 90, 0.1);
        QVERIFY2(app.words("runNotice").contains("Arm"), qPrintable(app.words("runNotice")));
        app.select({});
        QTest::mouseClick(app.child<QToolButton>("runNoticeShow"), Qt::LeftButton);
        QVERIFY(app.editor.selection().contains(NodeId("arm")));
    }

    void drivesAStripThatTurnsOnItsMiddleHole() {
        RunWindow app(R"({"command": "settings", "contacts": false},
            {"command": "create", "id": "base", "type": "strip.3", "grounded": true},
            {"command": "create", "id": "arm", "type": "strip.5", "position": [-25.4, 0, 1]},
            {"command": "create", "id": "pin", "type": "bolt.6", "joint": "hinge"})");
        app.clickJoint(0);
        clickBox(app.inPopup<QAbstractButton>("editJoint", "drive.rpm.on"));
        QTest::keyClick(app.inPopup<QComboBox>("editJoint", "against"), Qt::Key_End);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
        app.goTo("0.5");
        COMPARE_NEAR(std::abs(app.shownAngle("arm")), 90, 1e-3);
    }

    void changesThePhysics() {
        RunWindow app(armCommands());
        clickBox(app.inPopup<QAbstractButton>("runSettings", "contacts"));
        QTRY_VERIFY(app.player.mechanism().settings.contacts);
    }

    void worksADriveWithKeysAndItsSlider() {
        RunWindow app(armCommands(R"(, "drive": {"rpm": 30})"));
        app.press(Qt::Key_Space);
        app.press(Qt::Key_BracketRight);
        QTRY_COMPARE(app.cell(0, JointsModel::Speed), "33.0");
        app.press(Qt::Key_Apostrophe);
        QTRY_COMPARE(app.cell(0, JointsModel::Speed), "-33.0");
        app.press(Qt::Key_Backslash);
        QTRY_COMPARE(app.words("runProgress"), "At rest");

        QTabBar* tabs = app.child<QTabWidget>("runLists")->tabBar();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
        QTest::keyClick(app.child<QSlider>("driveSlider0"), Qt::Key_End);
        QTRY_COMPARE(app.cell(0, JointsModel::Speed), "60.0");
        app.choose("simulate.reset");
        QCOMPARE(app.child<QLineEdit>("driveValue0")->text(), "30 rpm");
        QVERIFY(!app.file().isModified());
    }

    void worksAServoWithItsSlider() {
        RunWindow app(armCommands(R"(, "drive": {"rpm": 60, "angle": 45})"));
        app.press(Qt::Key_Space);
        QTRY_COMPARE(app.words("runProgress"), "At rest");
        COMPARE_NEAR(app.shownAngle("arm"), 45, 0.1);

        QTabBar* tabs = app.child<QTabWidget>("runLists")->tabBar();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(1).center());
        auto* slider = app.child<QSlider>("driveSlider0");
        const auto onSlider = [&](double degrees) {
            return QPoint(qRound(slider->width() * (0.5 + degrees / 360)), slider->height() / 2 - 2);
        };
        QTest::mousePress(slider, Qt::LeftButton, {}, onSlider(43));
        QTest::mouseMove(slider, onSlider(-90));
        QTest::mouseRelease(slider, Qt::LeftButton, {}, onSlider(-90));
        const double wanted = 1.8 * slider->value();
        COMPARE_NEAR(wanted, -90, 20);
        QCOMPARE(app.child<QLineEdit>("driveValue0")->text(), QString("%1°").arg(wanted));
        QTRY_VERIFY(std::abs(app.shownAngle("arm") - wanted) < 0.1 && app.player.status().atRest);

        // It got there at its own 60 rpm, and no faster.
        double fastest = 0;
        for (const FramePtr& frame : app.player.run().recording.frames())
            fastest = std::min(fastest, frame->drives[0].rpm.value);
        COMPARE_NEAR(fastest, -60, 1);
        app.choose("simulate.reset");
        QCOMPARE(app.child<QLineEdit>("driveValue0")->text(), "45°");
        QVERIFY(!app.file().isModified());
    }

    void plotsTwoRunsAndExportsThem() {
        RunWindow app(armCommands(R"(, "drive": {"rpm": 30}, "load_torque": -0.25)"));
        app.plotOf(Measure::DriveTorque);
        app.goTo("1");
        app.select({"arm"});
        app.type("load_torque", "-0.5");
        app.goTo("0.5");
        QTRY_VERIFY(app.plot.series().size() == 2 && app.plot.series()[0].points.size() == 101);
        COMPARE_NEAR(app.plot.series()[0].valueAt(0.4).value(), 0.5, 1e-4);
        COMPARE_NEAR(app.plot.series()[1].valueAt(0.9).value(), 0.25, 1e-4);

        const auto restore = qScopeGuard([before = QLocale()] { QLocale::setDefault(before); });
        QLocale::setDefault(QLocale::German);
        const QString path = app.folder.filePath("torque.csv");
        answerNextFileDialog(path);
        app.choose("simulate.exportPlot");
        const QByteArrayList lines = contentsOf(path).split('\n');
        QCOMPARE(lines.size(), 203);
        const QByteArrayList row = lines[51].split(',');
        QCOMPARE(row[0], "0.25");
        COMPARE_NEAR(row[1].toDouble(), 0.5, 1e-4);
        COMPARE_NEAR(row[3].toDouble(), 0.25, 1e-4);
    }

    void tracesAPickedHole() {
        RunWindow app(armCommands(R"(, "drive": {"rpm": 30})"));
        app.press(Qt::SHIFT | Qt::Key_T);
        QTest::mouseClick(app.viewport(), Qt::LeftButton, {}, app.pixelOf({75, 1, 2}));
        QVERIFY(!app.editor.tool());
        app.goTo("1");
        QTRY_VERIFY(!app.plot.series().empty() && app.plot.series()[0].valueAt(0.9));
        COMPARE_NEAR(*app.plot.series()[0].valueAt(0.9), pi * 76.2, 1e-2);

        app.choose("simulate.reset");
        const Polyline& earlier = app.editor.overlays().at(OverlayOwner::Traces).lines.at(0);
        QVERIFY(earlier.dashed);
        COMPARE_NEAR(earlier.points.back().x, -76.2, 1e-3);
    }

    void aPushsSliderSpansTheTravelBetweenItsStops() {
        RunWindow app(R"({"command": "settings", "contacts": false},
            {"command": "create", "id": "low", "type": "strip.3", "grounded": true},
            {"command": "create", "id": "high", "type": "strip.3", "position": [0, 0, 30], "grounded": true},
            {"command": "create", "id": "rod", "type": "rod.100", "position": [0, 0, -40], "push": {"distance": 0}},
            {"command": "create", "id": "collar", "type": "collar", "position": [0, 0, 8]})");
        app.child<QTabWidget>("runLists")->setCurrentIndex(1);
        QTRY_VERIFY(app.child<QSlider>("pushSlider0") != nullptr);
        const auto endOf = [&](QSlider::SliderAction action) {
            app.child<QSlider>("pushSlider0")->triggerAction(action);
            return app.player.pushes().at(0).distance;
        };
        COMPARE_NEAR(endOf(QSlider::SliderToMinimum), -(8 - 0.83), 0.15);
        COMPARE_NEAR(endOf(QSlider::SliderToMaximum), 30 - 8 - 6.35, 0.15);
    }

    void aLooseModelIsDrawnAlongTheFloor() {
        RunWindow app(R"({"command": "create", "id": "sledge", "type": "plate.5x5", "position": [-25.4, -25.4, 0]})");
        app.editor.setView({.camera = Camera{.yaw = Degrees(0), .pitch = Degrees(30)}});
        app.press(Qt::Key_Space);
        QTRY_COMPARE(app.words("runProgress"), "At rest");
        const Vec3 grip(6, -6, 0.8);
        const Vec3 toViewer = glm::normalize(app.editor.view().camera->forward() * Vec3(-1, -1, 0)) * 50.0;
        QTest::mousePress(app.viewport(), Qt::LeftButton, {}, app.pixelOf(grip));
        QTest::mouseMove(app.viewport(), app.pixelOf(grip + toViewer));
        const auto gripNow = [&] {
            return app.player.frame()->of(app.player.mechanism(), *app.document.findPart("sledge")).motion.point(grip);
        };
        QTRY_VERIFY(glm::distance(gripNow(), grip + toViewer) < 4);
        QTest::mouseRelease(app.viewport(), Qt::LeftButton, {}, app.pixelOf(grip + toViewer));
    }

    void pullsAPartAndStillSelects() {
        RunWindow app(armCommands());
        app.press(Qt::Key_Space);
        QTRY_COMPARE(app.words("runProgress"), "At rest");
        QTest::mousePress(app.viewport(), Qt::LeftButton, {}, app.pixelOf({70, 0, 1.8}));
        QTest::mouseMove(app.viewport(), app.pixelOf({0, 70, 1.8}));
        QTRY_VERIFY(std::abs(app.shownAngle("arm") - 90) < 1 &&
                    std::abs(app.player.frame()->joints[0].rpm.value) < 0.1);
        app.press(Qt::Key_Space);
        QTest::mouseRelease(app.viewport(), Qt::LeftButton, {}, app.pixelOf({0, 70, 1.8}));
        QCOMPARE(app.selected(), "");

        QTest::mouseClick(app.viewport(), Qt::LeftButton, {}, app.pixelOf({0, 45, 1.8}));
        QCOMPARE(app.selected(), "arm");
        QVERIFY(!app.file().isModified());
    }
};

TRUNNION_SUITE(PanelTest);

} // namespace trunnion::test

#include "panel_test.moc"
