#include "core/model/transmission_properties.h"
#include "core/properties/amounts.h"
#include "tests/editing/editor_window.h"
#include "tests/routes/rigs.h"
#include "ui/simulation/simulation_panel.h"

#include <QLabel>
#include <QTabWidget>
#include <QToolButton>

namespace trunnion::test {
namespace {

struct RiggingWindow : EditorWindow {
    using EditorWindow::EditorWindow;

    void openExample(const std::string& name) {
        editor.open(loaded(sourcePath("resources/examples/" + name + ".trunnion")).document->environment(), {});
        window.showPanel(Dock::Simulation);
    }

    [[nodiscard]] const PlacedPart& part(std::string_view id) const {
        return document.layout()[document.findPart(id).value()];
    }

    /// Comes close to a point, and clicks it.
    void click(const Vec3& point, double yaw, double pitch) {
        editor.setView(
            {.camera = Camera{.target = point, .distance = 200, .yaw = Degrees(yaw), .pitch = Degrees(pitch)}});
        auto* viewport = child<QWidget>("viewport");
        QTest::mouseClick(window.windowHandle(), Qt::LeftButton, {},
                          viewport->mapTo(&window, viewport->rect().center()));
    }

    void goTo(const QString& time) {
        type("runTime", time);
        QTRY_VERIFY_WITH_TIMEOUT(player.time().value == parseAmount(time.toStdString(), Unit::Second).value(), 60000);
    }

    [[nodiscard]] double lastOf(Measure measure) const {
        return curvesOf(player.run(), measure, {}).at(0).points.back().y;
    }

    Player& player = window.findChild<SimulationPanel*>()->player();
};

} // namespace

class RiggingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reevingAndWorkingTheCrane() {
        RiggingWindow app;
        app.openExample("crane");
        app.select({"cord"});
        app.choose("edit.delete");
        app.choose("build.cord");
        app.click(app.part("drum").pose.point({0, 0, 4}), 90, 70);
        for (const char* sheave : {"first-sheave", "block-sheave", "second-sheave"})
            app.click(app.part(sheave).pose.point({0, 0, 0.8}), 90, 0);
        app.click(app.part("becket").pose.point({0, 0, 3.8}), 90, 0);
        const Route cord = routesIn(app.document.layout()).at(0);
        QCOMPARE(cord.stops.size(), 5U);
        QVERIFY(app.child<QLabel>("inspectorFacts")->text().endsWith(" mm"));

        app.goTo("2");
        COMPARE_NEAR(app.lastOf(Measure::Tension), 3.27, 0.2);
        QVERIFY(app.appearances.of(cord.part));
        QVERIFY(app.editor.overlays().at(OverlayOwner::Simulation).labels.at(0).text.english().starts_with("3."));
        const auto height = [&] {
            return app.player.frame()->of(app.player.mechanism(), *app.document.findPart("load")).motion.position.z;
        };
        QVERIFY(height() > 10);

        app.child<QTabWidget>("runLists")->setCurrentIndex(1);
        QVERIFY(app.player.mechanism().driveSpecs.at(1).owner == app.document.findPart("motor"));
        app.child<QAbstractButton>("drivePower1")->click();
        QVERIFY(!app.player.controls()[1].powered);
        app.goTo("4");
        COMPARE_NEAR(app.player.frame()->drives[1].rpm.value, 0, 1e-3);
        app.type("driveValue1", "-1710");
        app.goTo("16");
        QCOMPARE(app.editor.overlays().at(OverlayOwner::Simulation).labels.at(0).text.english(), "slack");
        const Millimetres slack = app.player.frame()->routes[0].slack;
        app.choose("simulate.keepPose");
        QVERIFY(!app.appearances.of(cord.part));
        const Route kept = routesIn(app.document.layout()).at(0);
        COMPARE_NEAR(kept.restLength - kept.length, slack, 0.05);
    }

    void helpingAndWeakeningTheLift() {
        RiggingWindow app;
        app.openExample("robot-lift");
        app.goTo("3");
        const double unaided = app.lastOf(Measure::DriveTorque);
        app.choose("simulate.reset");
        app.choose("build.rubber-band");
        const Vec3 shaft = app.part("upper-shaft").pose.point({0, 0, 52});
        app.click(shaft, 90, 80);
        app.click(app.part("post").pose.point({0, 0, 16}), 90, 80);
        app.click(shaft, 90, 80);
        app.type("stiffness", "80 N/m");
        QCOMPARE(routesIn(app.document.layout()).at(0).stiffness.value, 0.08);
        app.goTo("3");
        QVERIFY(app.lastOf(Measure::DriveTorque) < 0.8 * unaided);
        QCOMPARE(app.player.earlierRuns().size(), 1U);

        app.select({"motor"});
        app.type("curveTorque0", "0.3");
        QTest::mouseClick(app.child<QToolButton>("removePoint1"), Qt::LeftButton);
        const TorqueCurve curve = app.node("motor").get(property::driveCurve);
        QCOMPARE(curve.size(), 3U);
        QCOMPARE(curve.front().torque, NewtonMetres(0.3));
    }

    void crossingABeltInTheInspector() {
        RiggingWindow app(twoWheels("pulley.25.4", "pulley.25.4", 8) +
                          flexible("belt", clockwise("a") + ',' + clockwise("b")));
        const double open = routesIn(app.document.layout()).at(0).length;
        app.clickRow("belt");
        QTest::mouseClick(app.child<QToolButton>("crossStop1"), Qt::LeftButton);
        QVERIFY(routesIn(app.document.layout()).at(0).length > open + 4);
        app.choose("edit.undo");
        QCOMPARE(routesIn(app.document.layout()).at(0).length, open);
    }

    void twelveHoursOfMotionOnly() {
        RiggingWindow app(twoWheels("sprocket.14", "sprocket.28", 8) +
                          flexible("chain", clockwise("a") + ',' + clockwise("b")) +
                          R"(, {"command": "set", "ids": ["a"], "drive": {"rpm": 1}})");
        app.tick("motion_only");
        app.window.showPanel(Dock::Simulation);
        app.goTo("12 h");
        COMPARE_NEAR(app.player.frame()->drives[0].angle.value / 360, 720, 1e-6);
    }
};

TRUNNION_SUITE(RiggingTest);

} // namespace trunnion::test

#include "rigging_test.moc"
