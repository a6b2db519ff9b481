#include "core/assembly/overlap.h"
#include "tests/simulation/rigs.h"

#include <random>

namespace trunnion::test {

/// The floor, collisions, loose parts and sleep.
class ContactTest : public QObject {
    Q_OBJECT

    static std::string snappedFourBar(std::string_view ofBase, std::string_view ofCrank, Millimetres height = 3) {
        return create("base", "strip.7", {{0, 0, height}}, ofBase) +
               create("crank", "strip.3", {{0, 0, 150}}, ofCrank) + create("coupler", "strip.8", {{0, 0, 170}}) +
               create("rocker", "strip.6", {{0, 0, 190}}) + pivot("base:0", "crank:0") + pivot("crank:2", "coupler:0") +
               pivot("base:6", "rocker:0") + pivot("rocker:5", "coupler:7");
    }

    static std::string boltHeadInTheWay() {
        return create("stop", "bolt.6", {{0, 101.6, 3.83}, turned(xAxis, 180)}, "'grip':0.83");
    }

    static bool hasOverlaps(const Layout& layout) {
        return std::ranges::any_of(layout.all(),
                                   [&](PartIndex part) { return firstOverlap(layout, layout[part]).has_value(); });
    }

private Q_SLOTS:
    void aFirstModelRuns() {
        Run run(snappedFourBar("'grounded':true", "'drive':{'rpm':30}") +
                create("frame", "strip.5", {{0, 200, 3}}, "'grounded':true") +
                create("fast", "rod.50", {{0, 200, 0}}, "'drive':{'rpm':60}") +
                create("slow", "rod.50", {{25.4, 200, 0}}) + create("pinion", "gear.19", {{0, 200, 20}}) +
                create("wheel", "gear.57", {{25.4, 200, 20}}));
        COMPARE_NEAR(run.to(10)["crank"].angle.value, 1800, 1e-4);
        COMPARE_NEAR(run["slow"].angle.value, -1200, 1e-4);
        COMPARE_NEAR(run["slow"].pose.position.z, 0, 1e-3);
        QVERIFY(run.simulation.takeEvents().empty());
    }

    void aLooseModelLandsAndSleeps() {
        Run run(snappedFourBar("", "", 80));
        QVERIFY(run.to(6).simulation.asleep());
        COMPARE_NEAR(run["base"].pose.position.z, 3, 3);
        COMPARE_NEAR(run.widestGap(), 0, 1e-4);
    }

    void facesThatTouchDoNotDrag() {
        Run run(armOnPlate("'drive':{'rpm':30}") + create("beside", "strip.3", {{120, 0, 3.83}}, "'grounded':true"),
                {.jointFriction = 0});
        COMPARE_NEAR(run.to(3.3)["arm"].driveTorque.value, 0, 1e-6);
    }

    void anOverlapInTheFileLocksNothing() {
        Run run(armOnPlate("'drive':{'rpm':30}") + create("through", "collar", {{57, 0, 2}}, "'grounded':true"));
        COMPARE_NEAR(run.to(5)["arm"].angle.value, 900, 1e-4);
    }

    void aCrankStopsAtABoltHeadAndNamesIt() {
        for (const int rpm : {3, 60, 1500}) {
            Run run(armOnPlate("'drive':{'rpm':" + std::to_string(rpm) + ",'stall_torque':2.1}") + boltHeadInTheWay(),
                    {.jointFriction = 0});
            const double clearance = std::asin((6.35 + 3.1) / 101.6);
            COMPARE_NEAR(toRadians(run.to(7)["arm"].angle), pi / 2 - clearance, 1e-3);
            const double force = 2.1 / (0.1016 * std::cos(clearance));
            COMPARE_NEAR(run.simulation.read(JointIndex(0)).force.value, force, 0.02 * force);
            const auto events = run.simulation.takeEvents();
            QCOMPARE(events.size(), 1);
            QCOMPARE(events[0].parts,
                     (PartIndices{run.model.part("arm"), run.model.part("arm"), run.model.part("stop")}));

            run.simulation.control({run.model.part("arm"), Rpm(-10)});
            QCOMPARE(run.to(8).simulation.takeEvents().at(0).kind, SimulationEventKind::Resumed);
        }
    }

    void aLimitStopsAJoint() {
        Run run(armOnPlate("'drive':{'rpm':30,'max_torque':2}", "'limits':{'max':45}"));
        COMPARE_NEAR(run.to(2)["arm"].angle.value, 45, 1e-4);
        COMPARE_NEAR(run["arm"].driveTorque.value, 2, 1e-9);
    }

    void aRodSlidesToItsStopOrFallsOut() {
        const std::string rod =
            create("frame", "strip.3", {{0, 0, 100}}, "'grounded':true") + create("rod", "rod.50", {{0, 0, 80}});
        Run stopped(rod + create("collar", "collar", {{0, 0, 110.83}}));
        COMPARE_NEAR(stopped.to(1)["rod"].pose.position.z, 70, 1e-3);
        Run falling(rod);
        COMPARE_NEAR(falling.to(0.05)["rod"].pose.position.z, 80 - 4905 * 0.05 * 0.05, 0.01);
        COMPARE_NEAR(falling.to(3)["rod"].pose.position.z, 0, 2.1);
        QVERIFY(!falling.simulation.read(JointIndex(0)).engaged);
    }

    void aFallingStripCannotPassThroughAnother() {
        for (const Millimetres height : {30, 300, 3000}) {
            Run run(create("shelf", "plate.9x9", {{0, 0, 10}}, "'grounded':true") +
                    create("strip", "strip.3", {{40, 50, height}, turned(yAxis, 10)}));
            QVERIFY(run.to(4).simulation.asleep());
            COMPARE_NEAR(run["strip"].pose.point({12.7, 0, 0.415}).z, 10.83 + 0.415, 0.02);
        }
    }

    void onlySolidSceneItemsAreObstacles() {
        Run run(create("cube", "item.cube", {{0, 0, -200}}) + create("pad", "item.entrance", {{5000, 0, 300}}) +
                create("held", "strip.3", {{0, 0, 2000}, turned(yAxis, 10)}) +
                create("missed", "strip.3", {{5000, 0, 600}}));
        QCOMPARE(run.simulation.floor(), 0.0);
        COMPARE_NEAR(run.to(3)["held"].pose.point({12.7, 0, 0.415}).z, run.model["cube"].bounds.max.z + 0.415, 0.02);
        COMPARE_NEAR(run["missed"].pose.position.z, 0, 0.02);
    }

    void aPileSettlesAndSleeps() {
        std::mt19937 random(1);
        const auto within = [&](double most) { return (static_cast<double>(random() % 2001) / 1000 - 1) * most; };
        std::string stack;
        std::string pile;
        for (int i = 0; i < 10; ++i)
            stack += create("s" + std::to_string(i), "strip.7", {{0, 0, 1.5 * i}, turned(zAxis, within(3))});
        for (int i = 0; i < 30; ++i) {
            const Vec3 place{within(40), within(40), 20.0 + 15 * i};
            const Quat heading = turned(zAxis, within(180));
            pile += create("s" + std::to_string(i), "strip.7", {place, heading * turned(xAxis, within(40))});
        }
        Run stacked(stack);
        QVERIFY(stacked.to(2).simulation.asleep());
        COMPARE_NEAR(stacked["s9"].pose.position.z, 9 * 0.83, 0.1);
        Run piled(pile);
        QVERIFY(piled.to(15).simulation.asleep());
        QVERIFY(piled.energy() < 0);
    }

    void aMechanismPushesALoosePartAndFeelsIt() {
        Run run(armOnPlate("'drive':{'rpm':5}") + create("block", "plate.3x3", {{20, 15, 3.83}}, "'extra_mass':100"),
                {.jointFriction = 0});
        QVERIFY(run.to(2)["arm"].driveTorque > NewtonMetres(2e-3));
        COMPARE_NEAR(run["arm"].angle.value, 60, 1e-4);
        QVERIFY(glm::distance(run.point("block"), Vec3(20, 15, 3.83)) > 10);
    }

    void aMechanismCarriesTheWeightOfManyLooseParts() {
        std::string commands = create("base", "strip.3", {{0, 0, 3}}, "'grounded':true") +
                               create("table", "plate.13x13", {{-76.2, -76.2, 3.83}}, "'drive':{'rpm':5}") +
                               create("pin", "bolt.6", {{0, 0, 3}}, "'joint':'hinge','grip':1.66");
        for (int i = 0; i < 24; ++i)
            commands += create("s" + std::to_string(i), "strip.2", {{i % 4 * 35 - 60, i / 4 * 25 - 62, 4.7}},
                               "'extra_mass':20");
        Run run(commands);
        const double weight = (run.model["table"].mass().mass.value + 24 * run.model["s0"].mass().mass.value) * 9.81e-3;
        COMPARE_NEAR(run.to(2).simulation.read(JointIndex(0)).force.value, weight, 0.01 * weight);
    }

    void lightPartsBearAHeavyOne() {
        for (const char* load : {"'extra_mass':2000", "'extra_mass':1e6"}) {
            Run run(create("lowest", "strip.7") + create("middle", "strip.3", {{20, 0, 0.83}}) +
                    create("top", "strip.2", {{26, 0, 5}}, load));
            QVERIFY(run.to(2).simulation.asleep());
            COMPARE_NEAR(glm::distance(run.point("lowest"), Vec3(0)), 0, 0.05);
            COMPARE_NEAR(run.point("top").z, 2 * 0.83, 0.05);
        }
    }

    void aRoundPartStillStopsWhatSwingsAtIt() {
        Run run(armOnPlate("'drive':{'rpm':30,'max_torque':1}") +
                create("roller", "rod.20", {{0, 101.6, 1}}, "'override':'hinge'"));
        COMPARE_NEAR(toRadians(run.to(2)["arm"].angle), pi / 2 - std::asin((6.35 + 2.03) / 101.6), 1e-3);
    }

    void theCarReachesItsCalculatedSpeed() {
        Run run(sourcePath("resources/examples/car.trunnion"));
        QVERIFY(!hasOverlaps(run.model.layout()));
        double weight = 0;
        for (const PartIndex part : run.structure[run.structure.bodyOf(run.model.part("chassis"))].parts)
            weight += run.model.layout()[part].mass().mass.value * 9.81e-3;
        const double ratio = 50.0 / 60;
        const double drag = 0.1 * weight * 2.03e-3 * ratio;
        const double speed = 115 * (1 - drag / 0.5) * pi / 30 * ratio * 31.75;
        const Vec3 start = run.to(2).point("chassis");
        COMPARE_NEAR(glm::distance(run.to(12).point("chassis"), start) / 10, speed, 5e-4 * speed);
    }

    void theWalkerWalks() {
        Run run(sourcePath("resources/examples/walker.trunnion"));
        QVERIFY(!hasOverlaps(run.model.layout()));
        const Vec3 start = run.point("crankshaft");
        for (int tenth = 1; tenth <= 100; ++tenth) {
            COMPARE_NEAR(run.to(tenth / 10.0).point("crankshaft").z, start.z, 20);
            COMPARE_NEAR(run.widestGap(), 0, 1e-4);
        }
        QVERIFY(glm::distance(run.point("crankshaft"), start) > 1500);
        QVERIFY(run.simulation.takeEvents().empty());
    }
};

TRUNNION_SUITE(ContactTest);

} // namespace trunnion::test

#include "contact_test.moc"
