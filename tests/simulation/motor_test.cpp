#include "tests/simulation/rigs.h"

namespace trunnion::test {

/// Torque curves, clockwork and power.
class MotorTest : public QObject {
    Q_OBJECT

    /// It holds 100 rpm up to 0.7 N m, and stalls at 2.1.
    static std::string tabulated(int rpm) {
        return "'drive':{'rpm':" + std::to_string(rpm) + ",'curve':[[0,2.1],[20,2.1],[100,0.7]]}";
    }

    static Run shaft(const std::string& properties, const SimulationSettings& settings = lossless) {
        return {frame() + create("shaft", "gear.57", {{0, 0, 50}}, properties),
                [](Sketch& sketch) { sketch.join("frame", "shaft"); }, settings};
    }

private Q_SLOTS:
    void aTabulatedMotorRunsWhereItsCurveMeetsItsLoad_data() {
        QTest::addColumn<int>("set");
        QTest::addColumn<QString>("load");
        QTest::addColumn<double>("rpm");
        QTest::newRow("light") << 100 << "'load_torque':-0.5" << 100.0;
        QTest::newRow("heavy") << 100 << "'load_torque':-1.4" << 60.0;
        QTest::newRow("backwards") << -100 << "'load_torque':1.4" << -60.0;
        QTest::newRow("governed") << 40 << "'load_torque':-1.4" << 40.0;
        QTest::newRow("beyond its curve") << 500 << "'load_torque':-0.1" << 100.0;
        QTest::newRow("overrun") << 100 << "'load_torque':2" << 100.0;
        QTest::newRow("holding") << 0 << "'load_torque':2" << 0.0;
        QTest::newRow("stalled") << 100 << "'brake_torque':2.2" << 0.0;
    }

    void aTabulatedMotorRunsWhereItsCurveMeetsItsLoad() {
        QFETCH(int, set);
        QFETCH(QString, load);
        QFETCH(double, rpm);
        Run run = shaft(tabulated(set) + "," + load.toStdString());
        for (const double time : {0.05, 1.0})
            COMPARE_NEAR(run.to(time)["shaft"].rpm.value, rpm, 0.01);
    }

    void aDriveActsAgainstAPartInASubmodel() {
        Run run(
            frame() + create("lower", "gear.57", {{0, 0, 50}}, "'drive':{'rpm':30}") +
                R"({"command": "submodel", "id": "unit", "ids": ["lower"]},
                       {"command": "place", "id": "placed", "submodel": "unit"},)" +
                create("upper", "gear.57", {{0, 0, 80}}, "'drive':{'rpm':60},'against':'lower'"),
            [](Sketch& sketch) {
                sketch.join("frame", "placed/lower");
                sketch.join("frame", "upper");
            },
            lossless);
        COMPARE_NEAR(run.to(1)["upper"].rpm.value, 90, 0.01);
    }

    void clockworkRunsDownUntilItsLoadStopsIt() {
        Run run = shaft("'drive':{'rpm':300,'max_torque':0.1,'turns':20},'brake_torque':0.02");
        COMPARE_NEAR(run.to(2)["shaft"].rpm.value, 300, 0.01);
        COMPARE_NEAR(run["shaft"].wound, 0.5, 0.01);
        COMPARE_NEAR(run.to(10)["shaft"].angle.value / 360, 16, 0.3);
        QVERIFY(run.simulation.asleep());
        QCOMPARE(run.simulation.takeEvents().at(0).kind, SimulationEventKind::RanDown);

        // It stays run down.
        const Degrees angle = run["shaft"].angle;
        run.simulation.control({run.model.part("shaft"), Rpm(200)});
        COMPARE_NEAR(run.to(11)["shaft"].angle.value, angle.value, 0.01);
    }

    void withItsPowerCutADriveCoasts() {
        for (const bool contacts : {false, true}) {
            Run run = shaft("'drive':{'rpm':300,'off_after':1},'brake_torque':1e-5", {contacts, 0});
            const double slowing = 1e-5 / (run.model["shaft"].mass().inertia[2][2] * 1e-9) * 30 / pi;
            COMPARE_NEAR(run.to(2)["shaft"].rpm.value, 300 - slowing, slowing * 0.04);
            QCOMPARE(run["shaft"].driveTorque.value, 0.0);
            QVERIFY(!run.simulation.drives().at(0).powered);
            run.simulation.control({run.model.part("shaft"), Rpm(300)});
            COMPARE_NEAR(run.to(3)["shaft"].rpm.value, 300, 1e-6);
            QVERIFY(run.simulation.takeEvents().empty());
        }
        const SimulationSettings onlyMotion{.motionOnly = true};
        COMPARE_NEAR(shaft("'drive':{'rpm':1,'off_after':1.03},'brake_torque':1", {}).to(2)["shaft"].angle.value, 6.18,
                     1e-3);
        COMPARE_NEAR(shaft("'drive':{'rpm':1,'off_after':600}", onlyMotion).to(900)["shaft"].angle.value, 3600, 1e-3);
    }

    void everyPoseUpToAPowerCutIsRight() {
        for (const SimulationSettings& settings : {SimulationSettings{.motionOnly = true}, {}, inTheAir}) {
            Run run = shaft("'drive':{'rpm':0.1,'off_after':100}", settings);
            for (int tenth = 1; tenth <= 1000; ++tenth)
                COMPARE_NEAR(run.to(tenth / 10.0)["shaft"].angle.value, 0.06 * tenth, 1e-3);
        }
    }

    void aControlActsAtOnceHoweverLongTheSteps_data() {
        QTest::addColumn<bool>("contacts");
        QTest::addColumn<double>("rpm");
        for (const bool contacts : {false, true})
            for (const double rpm : {0.01, 1.0, 30.0})
                QTest::addRow("contacts %d, %g rpm", static_cast<int>(contacts), rpm) << contacts << rpm;
    }

    void aControlActsAtOnceHoweverLongTheSteps() {
        QFETCH(bool, contacts);
        QFETCH(double, rpm);
        constexpr double latest = 0.025;
        for (const double time : {7.0, 7.13, 7.31}) {
            Run run = shaft("'drive':{'rpm':" + std::to_string(rpm) + "}", {.contacts = contacts});
            run.to(time).simulation.control({run.model.part("shaft"), Rpm(-rpm)});
            COMPARE_NEAR(run.to(2 * time)["shaft"].angle.value, 0, 2 * latest * rpm * 6);
            QVERIFY(run.simulation.takeEvents().empty());
        }
    }

    void aControlDoesNotHastenAnotherDrivesPowerCut() {
        for (const SimulationSettings& settings : {SimulationSettings{.motionOnly = true}, {}, inTheAir})
            for (const double time : {93.0, 99.6, 99.9}) {
                Run run(
                    frame() + create("timed", "gear.57", {{0, 0, 50}}, "'drive':{'rpm':0.1,'off_after':100}") +
                        create("other", "gear.57", {{0, 0, 80}}, "'drive':{'rpm':0.1},'against':'timed'"),
                    [](Sketch& sketch) {
                        sketch.join("frame", "timed");
                        sketch.join("timed", "other");
                    },
                    settings);
                run.to(time).simulation.control({run.model.part("other"), Rpm(0.2)});
                COMPARE_NEAR(run.to(100)["timed"].angle.value, 60, 1e-3);
            }
    }

    void aMotorPressesALightArmOnAStopWithItsStallTorque() {
        for (const std::string& drive : {tabulated(100), std::string("'drive':{'rpm':100,'stall_torque':2.1}"),
                                         std::string("'drive':{'rpm':5,'max_torque':2.1}")}) {
            // The stop meets the arm's edge 0.1 m from the pivot.
            Run run(armOnPlate(drive) + create("stop", "rod.20", {{100, 15, -8}}, "'grounded':true"),
                    {.jointFriction = 0});
            for (const double time : {0.3, 0.3071, 0.41, 2.0}) {
                const double radius = std::sqrt(100 * 100 + 15 * 15 - std::pow(6.35 + 2.03, 2));
                COMPARE_NEAR(run.to(time).simulation.read(JointIndex(0)).force.value, 2100 / radius, 0.02 * 21);
            }
        }
    }

    void aLooseFrameStaysStillWhenOnlyMotionIsShown() {
        Run run(create("base", "gear.57") + spindle("shaft", Vec3(0), zAxis, "'drive':{'rpm':60}"),
                [](Sketch& sketch) { sketch.join("base", "shaft"); }, {.motionOnly = true});
        COMPARE_NEAR(run.to(100)["shaft"].angle.value, 36000, 1e-3);
        COMPARE_NEAR(glm::length(run.point("base")), 0, 1e-4);
    }
};

TRUNNION_SUITE(MotorTest);

} // namespace trunnion::test

#include "motor_test.moc"
