#include "core/kinematics/kinematics.h"
#include "tests/simulation/rigs.h"

#include <random>

namespace trunnion::test {

/// Loops, dead points, drives and brakes, with nothing to collide with.
class LinkageTest : public QObject {
    Q_OBJECT

    static double rockerMiss(const Run& run, const FourBar& bar, double crankAngle) {
        const Vec3 tip = run.point("rocker:" + std::to_string(bar.rocker));
        return glm::distance(Vec2(tip.x, tip.z - 900), bar.tipAt(crankAngle).value_or(Vec2(infinity)));
    }

    /// A pinion on "input" drives a wheel three times its size on "output".
    static std::string gearPair(std::string_view ofInput, std::string_view ofOutput) {
        const std::string hinged = "'override':'hinge',";
        return create("frame", "strip.5", upright({0, 0}, 0), "'grounded':true") +
               create("input", "rod.40", upright({0, 0}, -5), hinged + std::string(ofInput)) +
               create("output", "rod.40", upright({25.4, 0}, -5), hinged + std::string(ofOutput)) +
               create("pinion", "gear.19", upright({0, 0}, 5)) + create("wheel", "gear.57", upright({25.4, 0}, 5));
    }

private Q_SLOTS:
    void aThousandRandomLinkagesHoldTogether() {
        std::mt19937 random(5);
        const auto pick = [&](int from, int to) { return from + static_cast<int>(random() % (to - from + 1)); };
        for (int made = 0; made < 1000;) {
            const FourBar bar{pick(1, 10), pick(1, 10),           pick(1, 10),
                              pick(1, 10), pick(0, 71) * pi / 36, pick(0, 1) * 2 - 1};
            if (!bar.tipAt(bar.angle))
                continue;
            const int rpm = pick(5, 300);
            const int kind = made++ % 3; // An ideal drive, a motor, or gravity alone.
            const std::string drive =
                "'drive':{'rpm':" + std::to_string(rpm) + (kind == 1 ? ",'stall_torque':0.2}" : ",'max_torque':2000}");
            const SimulationSettings settings = made % 2 == 0 ? lossless : inTheAir;
            Run run(bar.commands(kind == 2 ? "" : drive, "'extra_mass':" + std::to_string(pick(0, 200))), settings);
            const QByteArray which = QString::asprintf("%d: %d %d %d %d at %g, %d rpm", made, bar.ground, bar.crank,
                                                       bar.coupler, bar.rocker, bar.angle, rpm)
                                         .toLatin1();
            // A strip that starts along another may lie on one of its bolts too.
            const bool turnsFully = run.structure.joints.size() == 4 && bar.tipAt(0) && bar.tipAt(pi);
            const double start = run.energy();
            for (int tenth = 1; tenth <= 20; ++tenth) {
                run.to(tenth / 10.0);
                QVERIFY2(run.widestGap() < 1e-4, which);
                const double work = kind == 1 ? 0.2 * rpm * pi / 30 * tenth / 10 : 0;
                QVERIFY2(kind == 0 || run.energy() < start + work + 1e-3,
                         which + " gained " + QByteArray::number(run.energy() - start));
                if (kind == 0 && turnsFully)
                    QVERIFY2(rockerMiss(run, bar, bar.angle + rpm * pi / 30 * tenth / 10) < 1e-3, which);
            }
            for (const SimulationEvent& event : run.simulation.takeEvents())
                QVERIFY2(event.kind != SimulationEventKind::Warning, which);
        }
    }

    void aParallelogramPassesItsDeadPointsAtAnySpeed() {
        for (const char* drive : {"'drive':{'rpm':1}", "'drive':{'rpm':2,'stall_torque':1}", "'drive':{'rpm':600}"}) {
            Run run(FourBar{6, 2, 6, 2, pi / 2}.commands(drive), inTheAir);
            QVERIFY(run.to(65)["crank"].angle > Degrees(360));
            COMPARE_NEAR(run["rocker"].angle.value, run["crank"].angle.value, 1e-3);
        }
    }

    void aRoughlyPlacedThirdCrankNeitherShiftsNorBinds() {
        for (const Millimetres misfit : {5e-4, 5e-3, 0.05})
            for (const char* drive : {"'drive':{'rpm':45}", "'drive':{'rpm':45,'stall_torque':0.2}"}) {
                const Vec2 foot(4 * halfInch + misfit, 0);
                const Vec2 head = foot + Vec2(std::cos(1), std::sin(1)) * (2 * halfInch);
                std::string commands = FourBar{2, 2, 2, 2}.commands(drive);
                commands.replace(commands.find("strip.3", commands.find("'coupler'")), 7, "strip.5");
                Run run(commands + create("stand", "strip.2", upright(foot, 0), "'grounded':true") +
                            create("third", "strip.3", upright(foot, 1, 1)) +
                            create("p4", "bolt.6", upright(foot, 0), "'joint':'hinge','grip':1.83") +
                            create("p5", "bolt.6", upright(head, 1), "'joint':'hinge','grip':1.83"),
                        inTheAir);
                QCOMPARE(run.structure.joints.size(), 6);
                QCOMPARE(countFreedoms(run.model.layout(), run.structure), 1);
                COMPARE_NEAR(toRadians(run["crank"].angle) * 2 * halfInch, 0, 10 * misfit);
                COMPARE_NEAR(run.to(4)["third"].angle.value, 1080, 10);
            }
    }

    void aChangePointIsCrossedSmoothly() {
        // Its links lie in one line once a turn; going straight on, it is in the mirrored assembly each time.
        for (const int rpm : {1, 60, 900})
            for (const char* motor : {"}", ",'stall_torque':2}"}) {
                FourBar bar{6, 2, 5, 3, pi / 2};
                Run run(bar.commands("'drive':{'rpm':" + std::to_string(rpm) + motor), inTheAir);
                for (int turn = 1; turn <= 4; ++turn) {
                    bar.branch = -bar.branch;
                    const double angle = toRadians(run.to(turn * 60.0 / rpm)["crank"].angle);
                    COMPARE_NEAR(angle, 2 * pi * turn, 1.0);
                    QVERIFY2(rockerMiss(run, bar, bar.angle + angle) < 1e-3, QByteArray::number(rpm) + motor);
                }
            }
    }

    void aDriveStallsAtAToggleAndSaysWhy() {
        Run run(FourBar{6, 4, 4, 4}.commands("'drive':{'rpm':60}"), inTheAir);
        COMPARE_NEAR(toRadians(run.to(3)["crank"].angle) + 1, std::acos(-0.25), 1e-4);
        COMPARE_NEAR(run["crank"].driveTorque.value, 20, 1e-9);
        COMPARE_NEAR(run.widestGap(), 0, 1e-4);
        QVERIFY(run.simulation.asleep());
        const auto events = run.simulation.takeEvents();
        QCOMPARE(events.size(), 1);
        QVERIFY(QString::fromStdString(events[0].text.english()).contains("reach no further"));
    }

    void aBennettLinkageTurns() {
        const double alpha = 0.5;
        const double beta = 1.1;
        const auto secondAngle = [&](double first) {
            return 2 * std::atan2(std::sin((beta + alpha) / 2) * std::cos(first / 2),
                                  std::sin((beta - alpha) / 2) * std::sin(first / 2));
        };
        const std::vector<std::string> parts{"a", "b", "c", "d"};
        const std::array angles{1.0, secondAngle(1), -1.0, -secondAngle(1)};
        std::string commands = create("a", "collar", {{0, 0, 500}}, "'grounded':true");
        std::vector<Ray> axes;
        Pose frame{{0, 0, 900}};
        for (int i = 0; i < 4; ++i) {
            const double twist = i % 2 == 0 ? alpha : beta;
            axes.push_back({frame.position, frame.direction(zAxis)});
            frame = frame * Pose{Vec3(0), glm::angleAxis(angles[i], zAxis)};
            if (i < 3)
                commands += create(parts[i + 1], "strip.5", frame, i == 0 ? "'drive':{'rpm':30}" : "");
            frame = frame * Pose{xAxis * (100 * std::sin(twist)), glm::angleAxis(twist, xAxis)};
        }
        const TestModel model(script(commands));
        const Structure structure = hingedRing(model, parts, axes);
        QCOMPARE(countFreedoms(model.layout(), structure), 1);
        for (const bool shortcuts : {true, false}) {
            Simulation simulation(model.layout(), structure, {false, 0.1, shortcuts});
            for (const double time : {0.3, 1.1, 2.9, 6.0}) {
                simulation.advanceTo(Seconds(time));
                const JointReading reading = simulation.read(JointIndex(1));
                COMPARE_NEAR(std::sin((toRadians(reading.angle) + angles[1] - secondAngle(1 + pi * time)) / 2), 0,
                             1e-5);
                COMPARE_NEAR(reading.gap, 0, 1e-4);
            }
        }
    }

    void aUniversalJointRunsUnevenly() {
        const Vec3 centre(0, 0, 900);
        const Quat bend = turned(yAxis, 30);
        const TestModel model(script(create("frame", "collar", {}, "'grounded':true") +
                                     create("in", "rod.50", {centre - zAxis * 60.0}, "'drive':{'rpm':60}") +
                                     create("cross", "collar", {centre}) + create("out", "rod.50", {centre, bend})));
        const std::vector<std::string> parts{"frame", "in", "cross", "out"};
        const std::vector<Ray> axes{{centre, zAxis}, {centre, xAxis}, {centre, yAxis}, {centre, bend * zAxis}};
        Simulation simulation(model.layout(), hingedRing(model, parts, axes), inTheAir);
        const double cosine = std::cos(pi / 6);
        for (const double time : {0.1, 0.2, 1.15, 3.05}) {
            simulation.advanceTo(Seconds(time));
            const PartReading out = simulation.read(model.part("out"));
            COMPARE_NEAR(std::tan(toRadians(out.angle)), std::tan(2 * pi * time) / cosine, 1e-5);
            COMPARE_NEAR(out.rpm.value, 60 * cosine / (1 - 0.25 * std::pow(std::cos(2 * pi * time), 2)), 1e-3);
        }
    }

    void aFreeModelKeepsItsAngularMomentum() {
        Run run(create("frame", "plate.5x3", upright({0, 0}, 0)) +
                    create("shaft", "rod.60", upright({0, 0}, -5), "'override':'hinge','drive':{'rpm':200}") +
                    create("arm", "crank.5", upright({0, 0}, 30)),
                inTheAir);
        for (const double time : {0.0, 0.5, 3.0, 30.0, 60.0, 120.0}) {
            run.to(time);
            Vec3 total(0);
            double largest = 0;
            for (const PartIndex part : run.model.layout().all()) {
                const PartReading reading = run.simulation.read(part);
                const MassProperties mass = run.model.layout()[part].definition->mass.moved(reading.pose);
                // In the frame that falls with it.
                const Vec3 velocity = reading.velocity + zAxis * (9810 * time) +
                                      glm::cross(reading.angularVelocity, mass.centre - reading.pose.position);
                const Vec3 own =
                    mass.inertia * reading.angularVelocity +
                    glm::cross(mass.centre + zAxis * (4905 * time * time - 900), velocity) * mass.mass.value;
                total += own;
                largest = std::max(largest, glm::length(own));
            }
            COMPARE_NEAR(glm::length(total) / largest, 0, 2e-3);
            COMPARE_NEAR(std::abs(run.simulation.read(JointIndex(0)).rpm.value), 200, 0.1);
        }
    }

    void absurdSpeedsAndLoadsTearNothing() {
        for (const char* drive : {"'drive':{'rpm':1e5}", "'drive':{'rpm':1e5,'stall_torque':1}", ""})
            for (const char* load : {"", "'extra_mass':1e6"}) {
                Run run(FourBar().commands(drive, load), inTheAir);
                for (int tick = 1; tick <= 10; ++tick)
                    COMPARE_NEAR(run.to(tick / 20.0).widestGap(), 0, 1e-3);
            }
    }

    void aLockedTrainStallsItsDrive() {
        Run run(gearPair("'drive':{'rpm':120}", "'extra_mass':0") +
                    create("secondPinion", "gear.38", upright({0, 0}, 20)) +
                    create("secondWheel", "gear.38", upright({25.4, 0}, 20)),
                inTheAir);
        QVERIFY(run.to(2).simulation.asleep());
        COMPARE_NEAR(run["input"].angle.value, 0, 0.01);
        COMPARE_NEAR(run["input"].driveTorque.value, 20, 1e-9);
        QCOMPARE(run.simulation.takeEvents().at(0).kind, SimulationEventKind::Stalled);
    }

    void aGearDrivesAlikeEitherWayUpAndNotItsNeighbourOnTheRod() {
        const std::string hinged = "'override':'hinge'";
        Run run(create("frame", "strip.5", upright({0, 0}, 0), "'grounded':true") +
                    create("input", "rod.40", upright({0, 0}, -5), hinged + ",'drive':{'rpm':120}") +
                    create("output", "rod.40", upright({25.4, 0}, -5), hinged) +
                    create("pinion", "gear.19", upright({0, 0}, 10)) +
                    create("wheel", "gear.57", upright({25.4, 0}, 13) * Pose{Vec3(0), turned(xAxis, 180)}) +
                    create("idle", "gear.57", upright({25.4, 0}, 24), "'joint':'hinge'"),
                lossless);
        QCOMPARE(run.structure.meshes.size(), 1U);
        COMPARE_NEAR(run.to(1)["output"].angle.value, -240, 1e-6);
    }

    void aBrakeSlowsOrStopsBothShafts() {
        for (const double share : {0.1, 0.9, 2.0}) {
            Run run(gearPair("'drive':{'rpm':120,'stall_torque':0.1}",
                             "'brake_torque':" + std::to_string(int(300 * share)) + "e-3"),
                    lossless);
            COMPARE_NEAR(run.to(2)["input"].rpm.value, 120 * std::max(0.0, 1 - share), 1e-3);
            COMPARE_NEAR(run["output"].angle.value * -3, run["input"].angle.value, 1e-5);
            QCOMPARE(run.simulation.asleep(), share > 1);
        }
    }

    void bearingFrictionCostsItsTorque() {
        Run run(create("frame", "strip.2", upright({0, 0}, 0), "'grounded':true") +
                    create("shaft", "rod.20", upright({0, 0}, -5),
                           "'override':'hinge','extra_mass':5000,'drive':{'rpm':10}"),
                inTheAir);
        const double weight = run.model["shaft"].mass().mass.value * 9.81e-3;
        COMPARE_NEAR(run.to(1)["shaft"].driveTorque.value, 0.1 * weight * 2.03e-3, 1e-6);
        COMPARE_NEAR(run.simulation.read(JointIndex(0)).force.value, weight, 1e-3);
    }

    void aServoFollowsItsControl() {
        Run run(armOnPlate("'drive':{'rpm':30,'angle':-100}"), inTheAir);
        COMPARE_NEAR(run.to(0.5)["arm"].angle.value, -90, 1e-6);
        COMPARE_NEAR(run.to(3)["arm"].angle.value, -100, 1e-6);
        QVERIFY(run.simulation.asleep());
        run.simulation.control({run.model.part("arm"), Rpm(30), Degrees(20)});
        COMPARE_NEAR(run.to(3.5)["arm"].angle.value, -10, 0.1);
        COMPARE_NEAR(run.to(5)["arm"].angle.value, 20, 1e-6);
    }

    void aDriveOnAPivotBoltWorksThatPivot() {
        Run run(armOnPlate("", "'drive':{'rpm':30}"), inTheAir);
        COMPARE_NEAR(run.to(1)["arm"].angle.value, -180, 1e-6);
    }

    void aDriveTakesANewSpeed() {
        Run run(FourBar().commands("'drive':{'rpm':60}"), inTheAir);
        run.to(1).simulation.control({run.model.part("crank"), Rpm(-200)});
        COMPARE_NEAR(run.to(1.3)["crank"].rpm.value, -200, 1e-3);
        COMPARE_NEAR(rockerMiss(run, {}, 1 + toRadians(run["crank"].angle)), 0, 1e-4);
        QVERIFY(run.simulation.takeEvents().empty());
    }

    void aPullSwingsAnArmRound() {
        Run run(armOnPlate(""), inTheAir);
        QVERIFY(run.to(1).simulation.asleep());
        run.simulation.pull(Pull{run.model.part("arm"), {101.6, 0, 0}, {0, 101.6, 3.83}});
        COMPARE_NEAR(run.to(3)["arm"].angle.value, 90, 0.5);
        run.simulation.pull(std::nullopt);
        QVERIFY(run.to(5).simulation.asleep());
    }
};

TRUNNION_SUITE(LinkageTest);

} // namespace trunnion::test

#include "linkage_test.moc"
