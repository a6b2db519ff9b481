#include "core/operations/joining.h"
#include "tests/technic/kit.h"

#include <fmt/format.h>

using namespace trunnion;
using namespace trunnion::test;
using enum JointKind;

namespace {

using Kinds = std::vector<JointKind>;

std::string pinnedBeams(const char* pin = "pin") {
    return put("beam", Vec3(0)) + put("beam", {0, -20, 0}) + put(pin, {0, -10, 40}, xToY);
}

std::string yawed(double degrees) {
    const double radians = toRadians(Degrees(degrees));
    return fmt::format("{0:.3f} 0 {1:.3f} 0 1 0 {2:.3f} 0 {0:.3f}", std::cos(radians), std::sin(radians),
                       -std::sin(radians));
}

/// A beam that is pinned at each corner of a polygon, with sides of four holes, to the next.
std::string polygonOfBeams(int sides) {
    std::string text;
    Vec3 corner(0);
    for (int i = 0; i < sides; ++i) {
        const double heading = 360.0 * i / sides;
        const Vec3 along(std::sin(toRadians(Degrees(heading))), 0, std::cos(toRadians(Degrees(heading))));
        text += put("beam", corner + along * 40.0 - yAxis * (20.0 * i), yawed(heading));
        text += i == 0 ? put("rod", corner - yAxis * 50.0, xToY) : put("pin", corner - yAxis * (20.0 * i - 10), xToY);
        corner += along * 80.0;
    }
    return text;
}

/// Ten bricks on each other.
std::string tower() {
    std::string text;
    for (int i = 0; i < 10; ++i)
        text += put("brick", {0, -24 * i, 0});
    return text;
}

} // namespace

class PressFitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<bool>("snapData");
        QTest::newRow("snap data") << true;
        QTest::newRow("primitives") << false;
    }

    void init() {
        QFETCH_GLOBAL(bool, snapData);
        useKit(snapData ? SnapData::Some : SnapData::None);
    }

    void onePinIsAHingeAndTwoMakeOneBody() {
        const LdrawModel one(pinnedBeams());
        QCOMPARE(one.structure().bodies.size(), 2U);
        QCOMPARE(one.jointKinds(), Kinds{Hinge});
        QCOMPARE(LdrawModel(pinnedBeams() + put("pin", {0, -10, 0}, xToY)).structure().bodies.size(), 1U);
    }

    void aFrictionPinHoldsUpABeamThatAPlainOneLetsFall() {
        for (const auto& [pin, falls] : {std::pair("pin", true), {"stiffpin", false}}) {
            LdrawModel model(put("beam", Vec3(0), yToX) + put("beam", {20, 0, 80}, yToX) + put(pin, {10, 0, 40}) +
                             put("brick", {0, 200, 0}));
            model.ground(model.at(0));
            model.ground(model.at(3));
            const Vec3 moved =
                model.run(Seconds(0.1)).read(model.at(1)).pose.position - model.layout()[model.at(1)].pose.position;
            QCOMPARE(glm::length(moved) > 0.1, falls);
        }
    }

    void studsMakeOneBodyAndMereTouchingDoesNot() {
        QCOMPARE(LdrawModel(put("brick", Vec3(0)) + put("brick", {20, -24, 0})).structure().bodies.size(), 1U);
        QCOMPARE(LdrawModel(put("brick", Vec3(0)) + put("brick", {40, 0, 0})).structure().bodies.size(), 2U);
    }

    void aTriangleIsRigidAndASquareIsNot() {
        QCOMPARE(LdrawModel(polygonOfBeams(3)).structure().bodies.size(), 1U);
        QCOMPARE(LdrawModel(polygonOfBeams(4)).structure().bodies.size(), 4U);
    }

    void anAxleSlidesUntilBushesHoldIt() {
        const std::string axle = put("beam", Vec3(0)) + put("rod", Vec3(0), xToY) + put("collar", {0, 20, 0}, zToY);
        QCOMPARE(LdrawModel(axle).jointKinds(), Kinds{Cylindrical});
        QCOMPARE(LdrawModel(axle + put("collar", {0, -20, 0}, zToY)).jointKinds(), Kinds{Hinge});
    }

    void twoRailsMakeASlider() {
        const LdrawModel model(put("beam", Vec3(0)) + put("rod", {0, 0, 0}, xToY) + put("rod", {0, 0, 40}, xToY) +
                               put("collar", {0, 20, 0}, zToY) + put("collar", {0, -20, 0}, zToY) +
                               put("collar", {0, 20, 40}, zToY) + put("collar", {0, -20, 40}, zToY) +
                               put("beam", {0, 40, 0}));
        QCOMPARE(model.jointKinds(), Kinds{Slider});
    }

    void ballsHingesTyresAndShockAbsorbers() {
        QCOMPARE(LdrawModel(put("towball", Vec3(0)) + put("cup", {0, 0, 40})).jointKinds(), Kinds{Ball});
        QCOMPARE(LdrawModel(put("leaf2", Vec3(0)) + put("leaf3", {0, 0, 28})).jointKinds(), Kinds{Hinge});
        QCOMPARE(LdrawModel(put("rim", Vec3(0)) + put("tyre", Vec3(0))).structure().bodies.size(), 1U);
        const Structure shock = LdrawModel(put("4255", Vec3(0)) + put("4254", {0, 110, 0})).structure();
        QCOMPARE(shock.joints.at(0).kind, Slider);
        QVERIFY(shock.joints.at(0).stiffness > 0);
    }

    void anAxleTurnsInAMotor() {
        QCOMPARE(LdrawModel(put("motor", Vec3(0)) + put("rod", {0, 0, -50}, xToZ)).jointKinds(), Kinds{Hinge});
    }

    void sloppyFilesGiveTheSameStructure() {
        std::mt19937 random(9);
        std::uniform_real_distribution<double> slip(-0.7, 0.7);
        const auto near = [&](const Vec3& at) { return at + Vec3{slip(random), slip(random), slip(random)}; };
        for (int trial = 0; trial < 30; ++trial) {
            const LdrawModel model(put("beam", near(Vec3(0)), yawed(slip(random) / 2)) +
                                   put("beam", near({0, -20, 0})) + put("pin", near({0, -10, 20}), xToY) +
                                   put("pin", near({0, -10, -20}), xToY) + put("beam", near({0, 20, 40})) +
                                   put("pin", near({0, 10, 0}), xToY));
            QCOMPARE(model.jointKinds(), Kinds{Hinge});
            QCOMPARE(model.structure().bodies.size(), 2U);
        }
    }

    void aMirroredPartHasItsSockets() {
        const LdrawModel model(put("beam", Vec3(0), "-1 0 0 0 1 0 0 0 1") + put("beam", {0, -20, 0}) +
                               put("pin", {0, -10, 40}, xToY));
        QCOMPARE(model.jointKinds(), Kinds{Hinge});
    }

    void whatWouldFallOffAModelIsHeldAndListed() {
        const LdrawModel model(tower() + put("label", {0, 24.1, 0}) + put("brick", {40, 0, 0}) +
                               put("brick", {200, 0, 0}));
        const Structure structure = model.structure();
        QCOMPARE(structure.bodies.size(), 2U);
        QCOMPARE(structure.guessed.size(), 1U);
    }

    void aPairIsJoinedAndFreedWithUndoAndInTheFile() {
        LdrawModel model(pinnedBeams());
        const NodeIds beams{model.idAt(0), model.idAt(1)};
        VERIFY_OK(model.perform(joinPair(model.bench(), beams)));
        QCOMPARE(model.structure().bodies.size(), 1U);
        QCOMPARE(LdrawModel(readModel(model.saved(), catalog()).value()).structure().bodies.size(), 1U);

        VERIFY_OK(model.perform(freePair(model.bench(), beams)));
        QCOMPARE(model.structure().bodies.size(), 2U);
        QCOMPARE(model.jointKinds(), Kinds{});
        model.undo();
        QCOMPARE(model.structure().bodies.size(), 1U);
        VERIFY_OK(model.perform(resetPairs(model.bench(), {beams[0]})));
        QCOMPARE(model.jointKinds(), Kinds{Hinge});
        QCOMPARE(refusalOf(joinPair(model.bench(), {beams[0]})), "Select two parts first.");
    }

    void aFreedPartIsNotGuessedToBeHeldByAnother() {
        LdrawModel model(tower() + put("brick", {40, -12, 0}));
        VERIFY_OK(model.perform(freePair(model.bench(), {model.idAt(0), model.idAt(10)})));
        QCOMPARE(model.structure().bodies.size(), 2U);
    }

    void aJoinHoldsForOneInstanceOfASubmodel() {
        LdrawModel model("0 FILE main.ldr\n" + put("beam", Vec3(0)) + "1 16 18 0 0 " + asDrawn +
                         " arm.ldr\n1 16 -18 0 0 " + asDrawn + " arm.ldr\n0 FILE arm.ldr\n" + put("beam", Vec3(0)));
        VERIFY_OK(model.perform(joinPair(model.bench(), {model.idAt(0), model.layout()[model.at(1)].instances.at(0)})));
        const Structure structure = model.structure();
        QCOMPARE(structure.bodies.size(), 2U);
        QCOMPARE(structure.bodyOf(model.at(1)), structure.bodyOf(model.at(0)));
    }

    void metalPartsCanBeJoinedInTheFile() {
        const TestModel model(R"({"command": "create", "id": "a", "type": "strip.3"},
            {"command": "create", "id": "b", "type": "strip.3", "position": [0, 50, 0], "joined_to": ["a", "gone", 7]})");
        QCOMPARE(model.structure().bodies.size(), 1U);
    }
};

TRUNNION_SUITE(PressFitTest);
#include "press_fit_test.moc"
