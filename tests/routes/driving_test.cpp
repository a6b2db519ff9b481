#include "core/assembly/drives.h"
#include "core/batch_run/followed_point.h"
#include "core/io/overrides.h"
#include "core/model/transmission_properties.h"
#include "core/playback/live_run.h"
#include "tests/routes/rigs.h"

namespace trunnion::test {
namespace {

/// A rod through the output of a grounded motor, with a gear to give it some inertia.
std::string motorRig(const char* motor, const Vec3& output) {
    const bool isVex = QString(motor).startsWith("vex");
    return QString(R"({"command": "settings", "contacts": false, "joint_friction": 0},
        {"command": "create", "id": "motor", "type": "%1", "grounded": true, "position": [%2, %3, 0]},
        {"command": "create", "id": "rod", "type": "%4", "position": [0, 0, -30], "override": "hinge"},
        {"command": "create", "id": "gear", "type": "%5", "position": [0, 0, -25]})")
        .arg(motor)
        .arg(-output.x)
        .arg(-output.y)
        .arg(isVex ? "vex-shaft.50.8" : "rod.50.8", isVex ? "vex-gear.60" : "gear.57")
        .toStdString();
}

Simulation started(const TestModel& model) {
    return {model.layout(), model.structure(), SimulationSettings::from(model.document.environment().settings())};
}

Rpm speedAt(const TestModel& model, const char* part, double seconds) {
    Simulation simulation = started(model);
    simulation.advanceTo(Seconds(seconds));
    return simulation.read(model.part(part)).rpm;
}

} // namespace

class DrivingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void chainsAndBeltsKeepTheirRatios() {
        TestModel chain(twoWheels("sprocket.14", "sprocket.36", 8) +
                        flexible("chain", clockwise("a") + ',' + clockwise("b")));
        VERIFY_OK(applyOverride(chain.document, "a.drive.rpm=36"));
        COMPARE_NEAR(speedAt(chain, "b", 1).value, 14, 1e-6);
        TestModel belt(twoWheels("pulley.25.4", "pulley.25.4", 8) +
                       flexible("belt", clockwise("a") + ',' + anticlockwise("b")));
        VERIFY_OK(applyOverride(belt.document, "a.drive.rpm=36"));
        COMPARE_NEAR(speedAt(belt, "b", 1).value, -36, 1e-6);
    }

    void everyMotorIsRated() {
        for (const CatalogEntry& entry : catalog().entries())
            if (entry.category == PartCategory::Motors)
                QVERIFY2(catalog().find(entry.type).value()->motor, entry.type.text().c_str());
    }

    void aMotorTurnsItsRodWhicheverWayUp() {
        TestModel model(motorRig("vex-motor-slow", {}));
        COMPARE_NEAR(speedAt(model, "gear", 1).value, 100, 1e-6);
        TestModel flipped(
            motorRig("vex-motor-slow", {}) +
            R"(, {"command": "rotate", "ids": ["rod"], "axis": [1, 0, 0], "angle": 180, "about": [0, 0, -4.6]})");
        COMPARE_NEAR(speedAt(flipped, "gear", 1).value, 100, 1e-6);

        // The panel shows it, and works it, in the motor's own sense.
        const auto mechanism = std::make_shared<const Mechanism>(flipped.layout(), SimulationSettings(), std::nullopt);
        QCOMPARE(mechanism->drives.at(0).rpm, Rpm(100));
        LiveRun run(mechanism);
        run.director().control({flipped.part("rod"), Rpm(40)});
        run.moveTo(Seconds(1), LiveRun::Clock::time_point::max(), {});
        COMPARE_NEAR(run.shown()->drives[0].rpm.value, 40, 1e-6);
        COMPARE_NEAR(run.director().simulation().read(flipped.part("gear")).rpm.value, 40, 1e-6);
    }

    void aMotorFollowsItsTable() {
        // Full speed to 35 % of the stall torque, and then the line down to 58 rpm.
        for (const auto& [load, rpm] : {std::pair("-0.7", 100.0), {"-1.4175", 79.0}}) {
            TestModel model(motorRig("vex-motor-slow", {}));
            VERIFY_OK(applyOverride(model.document, std::string("gear.load_torque=") + load));
            COMPARE_NEAR(speedAt(model, "gear", 2).value, rpm, 0.1);
        }
    }

    void clockworkRunsDown() {
        TestModel model(motorRig("clockwork-motor", {76.2, 38.1, 0}));
        VERIFY_OK(applyOverride(model.document, "gear.brake_torque=15 Nmm"));
        Simulation simulation = started(model);
        simulation.advanceTo(Seconds(600));
        // It stops where its torque has faded to the brake's, which is half-way.
        COMPARE_NEAR(simulation.read(model.part("gear")).angle.value / 360, 110, 1.1);
    }

    void twelveHoursAreRecordedInBoundedMemory() {
        const TestModel model(twoWheels("sprocket.14", "sprocket.28", 8) +
                              flexible("chain", clockwise("a") + ',' + clockwise("b")) +
                              R"(, {"command": "set", "ids": ["a"], "drive": {"rpm": 1}})");
        const auto mechanism =
            std::make_shared<const Mechanism>(model.layout(), SimulationSettings{.motionOnly = true}, std::nullopt);
        LiveRun run(mechanism);
        run.moveTo(Seconds(12 * 3600), LiveRun::Clock::time_point::max(), {});
        COMPARE_NEAR(run.shown()->drives[0].angle.value, 720 * 360, 1e-3);
        QVERIFY(run.recording().frames().size() <= Recording::mostFrames);
        run.moveTo(Seconds(3600), LiveRun::Clock::time_point::max(), {});
        COMPARE_NEAR(run.shown()->time.value, 3600, 3);
        COMPARE_NEAR(run.shown()->drives[0].angle.value, run.shown()->time.value * 6, 1e-3);
    }

    void overridesReachEveryKindOfValue() {
        TestModel model(motorRig("vex-motor", {}) +
                        R"(, {"command": "create", "id": "v1.2", "type": "strip.5", "position": [99, 0, 0]})");
        for (const char* change : {"motor.drive.rpm=0,5 rps", "motor.Drive.Curve=[[0, 1], [40, 0.5]]",
                                   "motor.drive.powered=false", "v1.2.name=a=b", "v1.2.type=strip.7",
                                   "v1.2.move=[0, 5, 0]", "settings.motion_only=true", "gear.joint=hinge"})
            VERIFY_OK(applyOverride(model.document, change));
        const DriveSpec drive = drivesAmong(model.layout(), model.layout().all()).at(0);
        QCOMPARE(drive.rpm, Rpm(30));
        QCOMPARE(torqueAt(drive.curve, Rpm(20)), NewtonMetres(0.75));
        QVERIFY(!drive.powered);
        QCOMPARE(model["v1.2"].label().english(), "a=b");
        QCOMPARE(model["v1.2"].definition->sockets.size(), 7U);
        QCOMPARE(model["v1.2"].pose.position, Vec3(99, 5, 0));
        QVERIFY(model.document.environment().settings().get(property::motionOnly));
        VERIFY_OK(applyOverride(model.document, "motor.drive.rpm=null"));
        QCOMPARE(drivesAmong(model.layout(), model.layout().all()).at(0).rpm, Rpm(200));
    }

    void anOverrideReplacesAWholeDriveAsTheFileDoes() {
        TestModel model(twoWheels("gear.19", "gear.57", 2));
        VERIFY_OK(applyOverride(model.document, R"(a.drive={"rpm": 10, "stall_torque": 1e-6})"));
        VERIFY_OK(applyOverride(model.document, R"(a.drive={"rpm": 30})"));
        COMPARE_NEAR(speedAt(model, "b", 1).value, -10, 1e-6);
        VERIFY_OK(applyOverride(model.document, "a.drive=null"));
        QVERIFY(drivesAmong(model.layout(), model.layout().all()).empty());
    }

    void aPartOfASubmodelIsTrackedByItsIdIfItIsPlacedOnce() {
        const std::string once = R"({"command": "create", "id": "arm", "type": "strip.5"},
            {"command": "submodel", "id": "kit", "ids": ["arm"]}, {"command": "place", "id": "one", "submodel": "kit"})";
        const std::array<std::string, 2> names{"arm", "arm:2"};
        const TestModel model(once);
        for (const FollowedPoint& point : std::vector(findPoints(model.document, names).value()))
            QCOMPARE(point.part, model.part("one/arm"));
        const TestModel twice(once + R"(, {"command": "place", "id": "two", "submodel": "kit"})");
        QVERIFY(refusalOf(findPoints(twice.document, names)).contains("such as \"one/arm\""));
    }

    void badOverridesNameTheCause() {
        TestModel model(motorRig("vex-motor", {}));
        const std::string before = model.saved();
        for (const auto& [change, cause] : {std::pair("motor", "Write ID.PROPERTY=VALUE"),
                                            {"motor=3", "Write ID.PROPERTY=VALUE"},
                                            {"engine.drive.rpm=3", "Nothing has the id \"engine\""},
                                            {"motor.speed=3", "no property \"speed\""},
                                            {"motor.drive.rpm=fast", "is not a number"},
                                            {"motor.drive.rpm=1e9", "must be between"},
                                            {"motor.drive.curve=[[5, 1], [5, 0]]", "higher than the one before"},
                                            {"motor.grounded=maybe", "true or false"},
                                            {"gear.drive.powered=false", "needs a drive"},
                                            {"gear.drive=30", "an object in braces"},
                                            {"gear.drive={\"rmp\": 3}", "no property \"drive.rmp\""},
                                            {"gear.drive={\"max_torque\": 3}", "needs a drive"},
                                            {"gear.stiffness=1", "does not apply"},
                                            {"gear.type=nonsense", "nonsense"},
                                            {"settings.extra_mass=1", "does not apply"}}) {
            const QString refusal = refusalOf(applyOverride(model.document, change));
            QVERIFY2(refusal.contains(cause), qPrintable(change + (": " + refusal)));
        }
        QCOMPARE(model.saved(), before);
    }
};

TRUNNION_SUITE(DrivingTest);

} // namespace trunnion::test

#include "driving_test.moc"
