#include "core/assembly/gearing.h"
#include "core/assembly/overlap.h"
#include "tests/gearing/rig.h"

#include <random>

using namespace trunnion;
using namespace trunnion::test;

namespace {

constexpr Millimetres classicModule = 25.4 / 38;

/// A first gear at the origin, and a second in mesh with it.
struct KnownPair {
    const char* first;
    const char* second;
    Pose pose;
    MeshKind kind;
    double gain; ///< The second's turns about its own Z for one of the first's.
    Vec3 apart;  ///< The direction that draws the second out of mesh.
};

std::vector<KnownPair> knownPairs() {
    const Millimetres bevel = 13 * 0.83;
    const Millimetres small = 8 * 0.79;
    const Millimetres large = 24 * 0.79;
    return {
        {"gear.19", "gear.57", {{25.4, 0, 2}}, MeshKind::Spur, -1.0 / 3, xAxis},
        {"gear.19", "gear.57", facing({25.4, 0, 4}, -zAxis), MeshKind::Spur, 1.0 / 3, xAxis},
        {"bevel-gear.26x26", "bevel-gear.26x26", facing({0.72 * bevel, 0, -0.72 * bevel}, xAxis), MeshKind::Bevel, -1,
         xAxis},
        {"bevel-gear.16x48", "bevel-gear.48x16", facing({0.72 * small, 0, -0.72 * large}, xAxis), MeshKind::Bevel,
         -1.0 / 3, xAxis},
        {"gear.25", "contrate.50", facing({11.5 * classicModule, 0, -16.5}, xAxis), MeshKind::Contrate, -0.5, xAxis},
        // A right-handed thread that turns right-handed about Z carries what it touches towards -Z.
        {"worm", "gear.57", facing({25.4, -0.8, 8}, yAxis), MeshKind::Worm, -1.0 / 57, xAxis},
        {"worm-left", "gear.57", facing({25.4, -0.8, 8}, yAxis), MeshKind::Worm, 1.0 / 57, xAxis},
        {"helical-gear.14", "helical-gear.35", facing({25.4, -3.175, 3.175}, yAxis), MeshKind::Helical, -0.4, xAxis},
        {"helical-gear.14", "helical-gear-left.35", {{25.4, 0, 0}}, MeshKind::Helical, -0.4, xAxis},
    };
}

Pose randomPose(std::mt19937& random) {
    std::normal_distribution<double> normal;
    return {Vec3{normal(random), normal(random), normal(random)} * 50.0 + zAxis * 400.0,
            glm::normalize(Quat{normal(random), normal(random), normal(random), normal(random)})};
}

} // namespace

class MeshesTest : public QObject {
    Q_OBJECT

    static void addPairs() {
        QTest::addColumn<int>("index");
        for (int index = 0; const KnownPair& pair : knownPairs()) {
            QTest::addRow("%d %s, %s", index, pair.first, pair.second) << index;
            ++index;
        }
    }

    static KnownPair currentPair() {
        QFETCH(int, index);
        return knownPairs()[index];
    }

private Q_SLOTS:
    void meshAlikeAnyWayUpAndInEitherOrder_data() { addPairs(); }
    void meshAlikeAnyWayUpAndInEitherOrder() {
        const KnownPair pair = currentPair();
        std::mt19937 random(8);
        for (int trial = 0; trial < 20; ++trial) {
            GearRig rig;
            rig.where = randomPose(random);
            const Pose spun = pair.pose * turnAbout({}, Degrees(trial * 17));
            if (trial % 2 == 0)
                rig.add("a", pair.first, {}).add("b", pair.second, spun);
            else
                rig.add("b", pair.second, spun).add("a", pair.first, {});
            const TestModel model(rig.commands());
            const Structure structure = model.structure();
            QCOMPARE(structure.meshes.size(), 1U);
            const GearMesh& mesh = structure.meshes.front();
            QCOMPARE(mesh.kind, pair.kind);
            COMPARE_NEAR(mesh.deviation, 0, 0.01);
            const double gain = 1.0 * mesh.sense * mesh.firstTeeth / mesh.secondTeeth;
            QCOMPARE(mesh.first == model.part("a") ? gain : 1 / gain, pair.gain);
            const auto speed = [&](const MeshSide& side) {
                return glm::dot(glm::cross(side.axis.direction, mesh.pitchPoint - side.axis.origin), mesh.normal);
            };
            COMPARE_NEAR(speed(mesh.firstSide), gain * speed(mesh.secondSide), 1e-4);
            QVERIFY(!overlap(model["a"], model["b"]));

            PlacedPart turned = model["b"];
            turned.moveTo(motionIntoPhase(turned, model["a"]) * turned.pose);
            COMPARE_NEAR(turnIntoPhase(model["a"], turned).value, 0, 1e-5);
        }
    }

    void runWithContactsOn_data() { addPairs(); }
    void runWithContactsOn() {
        const KnownPair pair = currentPair();
        const TestModel model(
            GearRig().wheel("a", pair.first, {}, GearRig::driven).wheel("b", pair.second, pair.pose).commands());
        QCOMPARE(problemsOf(model), QString());
        Simulation run = simulationOf(model);
        run.advanceTo(Seconds(3));
        COMPARE_NEAR(run.read(model.part("a")).angle.value, 1080, 1e-3);
        COMPARE_NEAR(run.read(model.part("b")).angle.value, 1080 * pair.gain, 1e-3);
    }

    void nearMissesAreMeasured_data() { addPairs(); }
    void nearMissesAreMeasured() {
        const KnownPair pair = currentPair();
        for (const Millimetres by : {-1.0, 0.8, 1.9, 2.5}) {
            const TestModel model(
                GearRig().add("a", pair.first, {}).add("b", pair.second, Pose{pair.apart * by} * pair.pose).commands());
            QVERIFY(model.structure().meshes.empty());
            const std::vector<GearMesh> misses = nearMisses(model.layout(), model.structure());
            QCOMPARE(misses.size(), by < 2 ? 1U : 0U);
            if (by < 2)
                COMPARE_NEAR(misses.front().deviation, by, 0.01);
        }
    }

    void teethThatDoNotSuitDoNotMesh() {
        for (const auto& [first, second, pose] :
             {std::tuple("gear.19", "gear.57", Pose{{0, 0, 1}}),
              {"gear.19", "gear.57", facing({25.4, 0, 3}, yAxis)},
              {"gear.19", "vex-gear.36", Pose{{25.4, 0, 0}}},
              {"helical-gear.14", "helical-gear.35", Pose{{25.4, 0, 0}}},
              {"helical-gear.14", "helical-gear-left.35", facing({25.4, -3.175, 3.175}, yAxis)},
              {"worm", "gear.57", facing({25.4, 4, 8}, yAxis)},
              {"gear.25", "contrate.50", facing({-7.7, 0, -16.5}, xAxis)},
              {"rack-segment", "gear.19", Pose{{-44.45, 0, 0}}}})
            QVERIFY2(
                TestModel(GearRig().add("a", first, {}).add("b", second, pose).commands()).structure().meshes.empty(),
                second);
    }

    void theSmallestPinionMovesARackByItsTeeth() {
        GearRig rig;
        rig.wheel("pinion", "gear.11", {{76.2, 6.35 + 5.5 * classicModule, -2}}, GearRig::driven)
            .add("rack", "rack.13", {});
        // Two pins in the long slots of a strip guide it.
        rig.add("slide", "slotted-strip-long", {{0, 0, -4}});
        for (const double x : {0, 127})
            rig.add(x == 0 ? "near" : "far", "bolt.9.5", {{x, 0, -4}});
        for (const double x : {44.45, 95.25})
            rig.add(x < 50 ? "left" : "right", "rod.20", {{x, 0, -22}}, GearRig::grounded);
        const TestModel model(rig.commands());
        const Structure structure = model.structure();
        QCOMPARE(structure.meshes.size(), 1U);
        const GearMesh& mesh = structure.meshes.front();
        QCOMPARE(mesh.second, model.part("rack"));
        COMPARE_NEAR(mesh.sense * mesh.firstTeeth * mesh.toothPitch * mesh.secondSide.axis.direction.x, 11 * 12.7 / 6,
                     0.01);
        COMPARE_NEAR(mesh.secondSide.reach.from, -82.55, 0.1);
        COMPARE_NEAR(mesh.secondSide.reach.to, 82.55, 0.1);
        Simulation run = simulationOf(model);
        run.advanceTo(Seconds(0.5));
        COMPARE_NEAR(run.read(model.part("rack")).pose.position.x, pi * 11 * classicModule / 2, 0.1);
    }

    void aPlanetaryGivesFourToOne() {
        // A sun of 19 in a fixed ring of 57 turns its carrier once in 1 + 57/19.
        GearRig rig;
        rig.add("ring", "ring-gear.95x57", {{0, 0, 2}}, GearRig::grounded).wheel("sun", "gear.19", {}, GearRig::driven);
        rig.add("carrier", "bush-wheel", {{0, 0, 13.5}}, R"("override": "hinge")");
        for (const double x : {-12.7, 12.7}) {
            const std::string id = x < 0 ? "left" : "right";
            rig.add(id, "gear.19", {{x, 0, 0}})
                .add(id + "-pivot", "bolt.19.05", facing({x, 0, 14.75}, -zAxis), R"("joint": "hinge")");
        }
        const TestModel model(rig.commands());
        QCOMPARE(std::ranges::count(model.structure().meshes, MeshKind::Internal, &GearMesh::kind), 2);
        QCOMPARE(problemsOf(model, ProblemKind::Overlap), QString());
        Simulation run = simulationOf(model);
        run.advanceTo(Seconds(2));
        COMPARE_NEAR(run.read(model.part("carrier")).angle.value, 180, 1e-3);
    }

    void aGearThatCanSlideInIsIdleAndNoNearMiss() {
        GearRig rig;
        rig.wheel("wheel", "gear.57", {{25.4, 0, 0}}).add("pinion", "gear.19", {{0, 0, 2.6}});
        rig.add("rod", "rod.60", {{0, 0, -30}}).add("bearing", "washer.9.53", {{0, 0, -15}}, GearRig::grounded);
        const TestModel model(rig.commands());
        const Structure structure = model.structure();
        QVERIFY(structure.meshes.empty());
        QCOMPARE(structure.idleMeshes.size(), 1U);
        COMPARE_NEAR(structure.idleMeshes.front().firstSide.reach.to, -1.05, 1e-6);
        QVERIFY(nearMisses(model.layout(), structure).empty());

        const TestModel held(
            GearRig().wheel("wheel", "gear.57", {{25.4, 0, 0}}).wheel("pinion", "gear.19", {{0, 0, 2.6}}).commands());
        QVERIFY(held.structure().idleMeshes.empty());
        COMPARE_NEAR(nearMisses(held.layout(), held.structure()).at(0).deviation, 1, 0.06);
    }
};

TRUNNION_SUITE(MeshesTest);
#include "meshes_test.moc"
