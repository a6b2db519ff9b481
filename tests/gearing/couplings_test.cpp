#include "core/assembly/connections.h"
#include "tests/gearing/rig.h"

using namespace trunnion;
using namespace trunnion::test;

class CouplingsTest : public QObject {
    Q_OBJECT

    static Joint jointOfKind(const TestModel& model, JointKind kind) {
        std::vector<Joint> joints = model.structure().joints;
        std::erase_if(joints, [&](const Joint& joint) { return joint.kind != kind; });
        return joints.at(0);
    }

private Q_SLOTS:
    void dogsDriveOnlyWhileTheyOverlap() {
        for (const Millimetres gap : {0.5, 3.0}) {
            GearRig rig;
            rig.add("a", "dog-clutch", {{0, 0, -8}}, GearRig::driven).axle("a", facing(Vec3(0), -zAxis));
            rig.add("b", "dog-clutch", facing({0, 0, 10.5 + gap}, -zAxis, yAxis)).axle("b", {{0, 0, 2.5 + gap}});
            const TestModel model(rig.commands());
            QCOMPARE(problemsOf(model, ProblemKind::Overlap), QString());
            Simulation run = simulationOf(model);
            run.advanceTo(Seconds(1));
            COMPARE_NEAR(run.read(model.part("b")).angle.value, gap < 2.5 ? -360 : 0, 1e-3);
        }
    }

    void aUniversalCouplingFollowsTheTangentLaw() {
        const Millimetres reach = catalog().find(PartType("universal-coupling")).value()->sockets.back().origin.z;
        const Pose back{zAxis * -reach};
        const Pose bent = turnAbout({Vec3(0), xAxis}, Degrees(30)) * facing(Vec3(0), -zAxis, yAxis) * back;
        const Pose outward = facing(zAxis * 6.0, -zAxis);
        GearRig rig;
        rig.add("a", "universal-coupling", back, GearRig::driven).axle("a", back * outward);
        rig.add("b", "universal-coupling", bent).axle("b", bent * outward);
        const TestModel model(rig.commands());
        QCOMPARE(problemsOf(model), QString());
        QCOMPARE(joinedTo(model.layout(), PartIndices{model.part("a")}, Joined::AtAll).size(), 6U);
        Simulation run = simulationOf(model);
        run.advanceTo(Seconds(1.125));
        // The input's pivot starts across the plane of the shafts, where the output is slowest.
        COMPARE_NEAR(-run.read(model.part("b")).angle.value, 360 + fromRadians(std::atan(std::cos(pi / 6))).value,
                     0.01);
    }

    void aScrewedRodAdvancesItsNutByItsLead() {
        GearRig rig;
        rig.add("screw", "screwed-rod.76.2", {}, GearRig::driven)
            .add("bearing", "strip.3", {{0, 0, 10}}, GearRig::grounded);
        rig.add("below", "collar", {{0, 0, 3.55}}).add("above", "collar", {{0, 0, 10.93}});
        rig.add("nut", "threaded-crank", {{0, 0, 50}}).add("guide", "rod.76.2", {{25.4, 0, 0}}, GearRig::grounded);
        const TestModel model(rig.commands());
        QCOMPARE(jointOfKind(model, JointKind::Screw).lead, 0.794);
        QCOMPARE(problemsOf(model, ProblemKind::Overlap), QString());
        Simulation run = simulationOf(model);
        run.advanceTo(Seconds(10));
        COMPARE_NEAR(run.read(model.part("nut")).pose.position.z - model["nut"].pose.position.z, -7.94, 1e-3);
    }

    void aPinSlidesInALongSlotWhicheverPartItsHeadIsOn() {
        for (const Pose& bolt : {Pose{{12.7, 0, 0}}, facing({12.7, 0, 8.83}, -zAxis)}) {
            GearRig rig;
            rig.wheel("crank", "bush-wheel", facing({0, 0, 1.25}, -zAxis), GearRig::driven);
            rig.add("lever", "slotted-strip-long", {{-38.1 + 12.7, 0, 8}}).axle("lever", {{-25.4, 0, 8}});
            rig.add("pin", "bolt.12.7", bolt, R"("joint": "hinge")");
            const TestModel model(rig.commands());
            const Joint slot = jointOfKind(model, JointKind::Slot);
            QCOMPARE(slot.secondPart, model.part("lever"));
            QCOMPARE(slot.first, model.structure().bodyOf(model.part("crank")));
            COMPARE_NEAR(slot.travel.from, -12.7, 1e-6);
            COMPARE_NEAR(slot.travel.to, 12.7, 1e-6);
            Simulation run = simulationOf(model);
            run.advanceTo(Seconds(0.25));
            COMPARE_NEAR(run.read(model.part("lever")).angle.value, -fromRadians(std::atan(0.5)).value, 0.01);
        }
    }

    void aMotorHoldsItsRodLengthwise() {
        const PartDefinition& motor = *catalog().find(PartType("vex-motor")).value();
        GearRig rig;
        rig.add("motor", "vex-motor", {});
        rig.add("shaft", "vex-shaft.50.8", frameOf(motor.socket(motor.motor->output)) * Pose{zAxis * -45.0});
        QCOMPARE(TestModel(rig.commands()).structure().joints.at(0).kind, JointKind::Hinge);
    }

    void aShortSlotOnlyTakesUpError() {
        GearRig rig;
        rig.add("strip", "strip.3", {{9.2, 0, -4}}).add("fishplate", "fishplate", {});
        const TestModel model(rig.add("pin", "bolt.12.7", {{9.2, 0, -4}}, R"("joint": "hinge")").commands());
        QCOMPARE(model.structure().joints.at(0).kind, JointKind::Hinge);
    }

    void anEccentricGivesAStrokeOfTwiceItsThrow() {
        GearRig rig;
        rig.wheel("sheave", "eccentric.6.35", {}, GearRig::driven).add("strap", "eccentric-strap", {{6.35, 0, 0.7}});
        rig.add("guide", "slotted-strip-long", {{0, 0, -8}}, GearRig::grounded);
        rig.add("pin", "bolt.19.05", facing({44.45, 0, 2.3}, -zAxis), R"("joint": "hinge")");
        const TestModel model(rig.commands());
        QCOMPARE(problemsOf(model, ProblemKind::Overlap), QString());
        Simulation run = simulationOf(model);
        run.advanceTo(Seconds(1.5));
        COMPARE_NEAR(run.read(model.part("pin")).pose.position.x, 44.45 - 12.7, 1e-3);
    }
};

TRUNNION_SUITE(CouplingsTest);
#include "couplings_test.moc"
