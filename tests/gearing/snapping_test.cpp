#include "core/assembly/gearing.h"
#include "tests/gearing/rig.h"
#include "tests/ghost/hand.h"

using namespace trunnion;
using namespace trunnion::test;

namespace {

/// Looks at the rig, from a side on which nothing stands in the way.
Hand handAt(TestModel& model, Degrees pitch = Degrees(-60)) {
    Hand hand(model);
    hand.camera = {.target = {0, 0, 200}, .distance = 150, .yaw = Degrees(10), .pitch = pitch};
    return hand;
}

QString faultsOfMesh(const TestModel& model) {
    const std::vector<GearMesh> meshes = model.structure().meshes;
    if (meshes.size() != 1)
        return QString("%1 meshes").arg(meshes.size());
    if (std::abs(meshes.front().phase) > 1e-5)
        return "out of phase";
    return problemsOf(model, ProblemKind::Overlap);
}

} // namespace

class GearSnappingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyKindOfEverySystemMeshesWhenDroppedOnItsMate_data() {
        QTest::addColumn<QString>("pair");
        for (const char* pair : {"gear.57 worm",
                                 "gear.19 contrate.50",
                                 "bevel-gear.26x26 bevel-gear.26x26",
                                 "bevel-gear.16x48 bevel-gear.48x16",
                                 "helical-gear.14 helical-gear.35",
                                 "helical-gear.14 helical-gear-left.35",
                                 "gear.19 rack.7",
                                 "worm rack.7",
                                 "gear.19 ring-gear.95x57",
                                 "dog-clutch dog-clutch",
                                 "vex-gear.36 vex-worm",
                                 "vex-gear.24 vex-contrate.36",
                                 "vex-bevel-gear.24x24 vex-bevel-gear.24x24",
                                 "vex-helical-gear.12 vex-helical-gear.36",
                                 "vex-gear.12 vex-rack.5",
                                 "vex-gear.36 vex-ring-gear.120x84",
                                 "vex-dog-clutch vex-dog-clutch",
                                 "gobilda-gear.40 gobilda-worm",
                                 "gobilda-gear.30 gobilda-contrate.40",
                                 "gobilda-bevel-gear.30x30 gobilda-bevel-gear.30x30",
                                 "gobilda-helical-gear.20 gobilda-helical-gear.40",
                                 "gobilda-gear.30 gobilda-rack.11",
                                 "gobilda-gear.20 gobilda-ring-gear.100x60",
                                 "gobilda-dog-clutch gobilda-dog-clutch",
                                 "metric-gear.60 metric-worm",
                                 "metric-gear.20 metric-contrate.40",
                                 "metric-bevel-gear.30x30 metric-bevel-gear.30x30",
                                 "metric-helical-gear.15 metric-helical-gear.45",
                                 "metric-gear.20 metric-rack.11",
                                 "metric-gear.20 metric-ring-gear.100x60",
                                 "metric-dog-clutch metric-dog-clutch"})
            QTest::newRow(pair) << pair;
    }

    void everyKindOfEverySystemMeshesWhenDroppedOnItsMate() {
        QFETCH(QString, pair);
        const QStringList types = pair.split(' ');
        for (const int first : {0, 1}) {
            TestModel model(GearRig().add("mate", types[first].toStdString(), {}).commands());
            const GearTeeth& teeth = model["mate"].definition->teeth.front();
            const Vec3 onTeeth = teeth.kind == GearKind::Rack ? Vec3(20, 0, 0) : xAxis * teeth.pitchRadius();
            handAt(model).place(qPrintable(types[1 - first]), (model["mate"].pose * teeth.frame).point(onTeeth));
            QCOMPARE(faultsOfMesh(model), QString());
        }
    }

    void aGearOnACrossingRodFetchesItsMate_data() {
        QTest::addColumn<QByteArray>("first");
        QTest::addColumn<QByteArray>("second");
        QTest::addColumn<double>("offset");
        for (const auto& [first, second, offset] : {std::tuple("bevel-gear.26x26", "bevel-gear.26x26", 0.0),
                                                    {"gear.19", "contrate.50", 0},
                                                    {"contrate.25", "gear.25", 0},
                                                    {"worm", "gear.57", 25.4},
                                                    {"gear.19", "worm", 12.7},
                                                    {"helical-gear.14", "helical-gear.35", 25.4}})
            QTest::addRow("%s, %s", first, second) << QByteArray(first) << QByteArray(second) << offset;
    }

    void aGearOnACrossingRodFetchesItsMate() {
        QFETCH(QByteArray, first);
        QFETCH(QByteArray, second);
        QFETCH(double, offset);
        for (const double up : {1, -1}) {
            const double start = offset > 0 ? -20 : 4;
            GearRig rig;
            rig.axle("a", {{0, 0, start}}, 80).axle("b", facing({start, offset, 0}, xAxis), 80);
            TestModel model(rig.add("first", first.toStdString(), facing({0, 0, 33}, zAxis * up)).commands());
            const std::string before = model.saved();
            handAt(model).place(second, {35, offset, 200});
            QCOMPARE(faultsOfMesh(model), QString());
            QCOMPARE(model.structure().bodies.size(), 3U);
            model.undo();
            QCOMPARE(model.saved(), before);
        }
    }

    void aKeyedGearTurnsItsShaftIntoPhase() {
        GearRig rig;
        rig.add("pinion", "vex-gear.12", {}).add("shaft", "vex-shaft.50.8", {{25.4, 0, -20}});
        TestModel model(rig.add("collar", "vex-collar", {{25.4, 0, 20}}).commands());
        const PartIndex wheel = handAt(model, Degrees(10)).place("vex-gear.36", {25.4, 0, 195});
        QCOMPARE(faultsOfMesh(model), QString());
        for (const PartIndex part : {wheel, model.part("collar")})
            COMPARE_NEAR(std::abs(glm::dot(model.layout()[part].pose.rotation, model["shaft"].pose.rotation)), 1, 1e-9);
    }

    void aGearIsNotDrawnToOneThatIsAtWork() {
        GearRig rig;
        rig.wheel("pinion", "gear.19", {}).wheel("wheel", "gear.57", {{25.4, 0, 0}}).axle("next", {{-25.4, 0, -5}});
        TestModel model(rig.add("second", "gear.25", {{0, 0, 30}}).commands());
        Hand hand = handAt(model, Degrees(5));
        hand.place("gear.57", {-25.4, 0, 220});
        hand.place("gear.50", {25.4, 0, 218});
        QCOMPARE(model.structure().meshes.size(), 1U);
    }

    void aRodStopsShortOfAHoleInAGear() {
        GearRig rig;
        TestModel model(rig.wheel("wheel", "gear.95", {}).add("strip", "strip.5", {{0, 0, 15}}).commands());
        const PartIndex rod = handAt(model, Degrees(60)).place("rod.50.8", {25.4, 0, 215.83});
        COMPARE_NEAR(model.layout()[rod].bounds.min.z, 208.8, 6.2);
        QCOMPARE(model.structure().joints.size(), 3U);
    }

    void aCollarGoesToTheBearingRatherThanTheEndOfTheRod() {
        TestModel model(GearRig().add("rod", "rod.50.8", {{0, 0, -39}}).add("strip", "strip.3", {}).commands());
        const PartIndex collar = handAt(model, Degrees(5)).place("collar", {0, 0, 209});
        COMPARE_NEAR(model.layout()[collar].pose.position.z, 200.93, 1e-6);
    }

    void tabPutsAGearOnAPivotBolt() {
        GearRig rig;
        TestModel model(
            rig.add("strip", "strip.5", {{0, 0, 14}}, GearRig::grounded).wheel("wheel", "gear.57", {}).commands());
        const PartIndex pinion = handAt(model).place("gear.19", {25.4, 0, 214}, "\t");
        QCOMPARE(faultsOfMesh(model), QString());
        const Joint pivot = model.structure().joints.back();
        QCOMPARE(pivot.secondPart, pinion);
        QCOMPARE(pivot.kind, JointKind::Hinge);
    }

    void aPawlFallsOnItsRatchetAndStopsItOneWay() {
        for (const char* pawl : {"pawl", "pawl-left", "pawl-plain"})
            for (const double torque : {0.01, -0.01}) {
                GearRig rig;
                rig.add("plate", "strip.3", {{0, 0, 14}}, GearRig::grounded);
                TestModel model(
                    rig.wheel("wheel", "ratchet-wheel", {}, "\"load_torque\": " + std::to_string(torque)).commands());
                handAt(model).place(pawl, {7, 0, 200});
                QCOMPARE(model.structure().ratchets.size(), 1U);
                QCOMPARE(model.structure().bodies.size(), 2U);
                QCOMPARE(problemsOf(model), QString());
                Simulation run = simulationOf(model);
                run.advanceTo(Seconds(0.1));
                const double turned = run.read(model.part("wheel")).angle.value;
                QVERIFY2(torque > 0 ? turned <= 18.1 : turned < -360, qPrintable(QString::number(turned)));
            }
    }

    void twoYokesCoupleWhereTheirRodsMeet() {
        GearRig rig;
        const Vec3 slant(std::cos(0.4), 0, std::sin(0.4));
        TestModel model(rig.axle("a", facing(xAxis * -10.0, -xAxis)).axle("b", facing(slant * 9.0, slant)).commands());
        handAt(model).place("universal-coupling", {-15, 0, 200});
        handAt(model).place("universal-coupling", slant * 18.0 + zAxis * 200.0);
        QCOMPARE(model.structure().joints.back().kind, JointKind::Universal);
        QCOMPARE(problemsOf(model), QString());
    }

    void aYokeDroppedOnAnotherBendsByTheTurnStep() {
        TestModel model(GearRig().add("first", "universal-coupling", {}).commands());
        const PartIndex second = handAt(model).place("universal-coupling", {3, 0, 200}, "EE");
        QCOMPARE(model.structure().joints.at(0).kind, JointKind::Universal);
        COMPARE_NEAR(model.layout()[second].pose.direction(zAxis).z, -std::cos(pi / 6), 1e-9);
    }

    void aStrapGoesOnItsEccentric() {
        TestModel model(GearRig().wheel("sheave", "eccentric.6.35", {}).commands());
        const PartIndex strap = handAt(model).place("eccentric-strap", {15, 0, 200});
        const Joint joint = model.structure().joints.front();
        QCOMPARE(joint.secondPart, strap);
        QCOMPARE(joint.kind, JointKind::Hinge);
        QCOMPARE(problemsOf(model), QString());
    }
};

TRUNNION_SUITE(GearSnappingTest);
#include "snapping_test.moc"
