#include "tests/ghost/hand.h"
#include "tests/technic/kit.h"

using namespace trunnion;
using namespace trunnion::test;

namespace {

/// A beam that lies along Y, 40 mm up, with its holes upright.
constexpr Millimetres beamTop = 44;

std::string raisedBeam() {
    return put("beam", {0, -100, 0});
}

Hand handOver(TestModel& model) {
    Hand hand(model);
    hand.camera = {.target = {0, 0, beamTop}, .distance = 200, .yaw = Degrees(80), .pitch = Degrees(40)};
    return hand;
}

} // namespace

class PressingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { useKit(); }

    void aFirstPartRestsOnTheFloorInWholeUnits() {
        TestModel model;
        const PartIndex beam = Hand(model).place("beam.dat", {9, 3, 4});
        COMPARE_NEAR(model.layout()[beam].pose.position.z, 4, 1e-6);
    }

    void aPinGoesHalfwayInAndTakesASecondBeam() {
        LdrawModel model(raisedBeam());
        Hand hand = handOver(model);
        const PartIndex pin = hand.place("pin.dat", {0.5, 16.5, beamTop});
        COMPARE_NEAR(glm::distance(model.layout()[pin].pose.position, Vec3(0, 16, beamTop)), 0, 1e-6);
        const PartIndex beam = hand.place("beam.dat", {0, 16, beamTop + 5});
        COMPARE_NEAR(model.layout()[beam].pose.position.z, beamTop + 4, 1e-6);
        QCOMPARE(model.jointKinds(), std::vector{JointKind::Hinge});
    }

    void gearsOnAxlesFindTheirMesh() {
        LdrawModel model(raisedBeam());
        Hand hand = handOver(model);
        hand.place("rod.dat", {0, -8, beamTop});
        hand.place("rod.dat", {0, 8, beamTop});
        hand.place("3648b.dat", {0, -8, beamTop + 4});
        hand.take("3647.dat");
        hand.moveTo({0, 8, beamTop + 11});
        hand.release({0, 8, beamTop + 11});
        const Structure structure = model.structure();
        QCOMPARE(structure.bodies.size(), 3U);
        QCOMPARE(structure.meshes.size(), 1U);
        COMPARE_NEAR(structure.meshes.front().phase, 0, 1e-4);
        const Vec3 flat = model.layout()[model.at(2)].pose.direction(yAxis);
        COMPARE_NEAR(
            std::remainder(angleAbout(zAxis, flat, model.layout()[model.at(4)].pose.direction(xAxis)).value, 90), 0,
            1e-3);
        COMPARE_NEAR(model.layout()[model.at(4)].pose.position.z, model.layout()[model.at(3)].pose.position.z, 1e-6);
    }

    void aRackIsLaidAgainstAPinion() {
        LdrawModel model(put("3648b", {0, -100, 0}));
        handOver(model).place("3743.dat", {0, 0, 52});
        QCOMPARE(std::ranges::count(model.structure().meshes, MeshKind::Rack, &GearMesh::kind), 1);
    }

    void aBrickGoesOnStudsTheRightWayUp() {
        LdrawModel model(put("brick", {0, -110, 0}));
        const PartIndex brick = handOver(model).place("brick.dat", {4, 0, beamTop});
        COMPARE_NEAR(model.layout()[brick].pose.position.z, beamTop + 9.6, 1e-6);
        COMPARE_NEAR(model.layout()[brick].pose.direction(yAxis).z, -1, 1e-6);
        QCOMPARE(model.structure().bodies.size(), 1U);
    }

    void aBallAHingeAndATyreSnapToTheirMates() {
        for (const auto& [first, second, point, joints] : {std::tuple("towball", "cup.dat", Vec3(0, 3.5, beamTop), 1U),
                                                           {"leaf2", "leaf3.dat", Vec3(0, 3.5, beamTop), 1U},
                                                           {"rim", "tyre.dat", Vec3(0, 0, beamTop + 3), 0U}}) {
            LdrawModel model(put(first, {0, -100, 0}));
            handOver(model).place(second, point);
            QCOMPARE(model.structure().joints.size(), joints);
            QCOMPARE(model.structure().bodies.size(), joints + 1);
        }
    }
};

TRUNNION_SUITE(PressingTest);
#include "pressing_test.moc"
