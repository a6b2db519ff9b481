#include "core/assembly/connections.h"
#include "core/assembly/gearing.h"
#include "core/assembly/overlap.h"
#include "tests/ghost/hand.h"

using namespace trunnion;
using namespace trunnion::test;

namespace {

constexpr const char* groundedStrip =
    R"({"command": "create", "id": "base", "type": "strip.11", "position": [0, 0, 3], "grounded": true})";

bool isBuildable(const Layout& layout) {
    return std::ranges::none_of(layout.all(), [&](PartIndex part) {
        return firstOverlap(layout, layout[part]) || layout[part].exactBounds().min.z < -0.011;
    });
}

QString reasonOn(const Overlay& overlay) {
    return overlay.ghostTone == Tone::Invalid ? QString::fromStdString(overlay.labels.at(0).text.english()) : QString();
}

} // namespace

class GhostTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFreeGhostTipsOntoEverySideAndEnd() {
        for (const auto& [keys, rise] : {std::pair("UUU", 0.0), {"UUUU", 1.0}, {"UUUUU", -1.0}, {"UUUUUU", 0.0}}) {
            TestModel model;
            const PartIndex strip = Hand(model).place("strip.11", {0, 0, 0}, keys);
            COMPARE_NEAR(model.layout()[strip].pose.direction(xAxis).z, rise, 1e-9);
            QVERIFY(model.layout()[strip].pose.position.z > 0);
        }
    }

    void aPlateOnItsFlangesStandsOnTheFloor() {
        for (const auto& [keys, room] : {std::pair("", 3.0), {"UU", 0.0}}) {
            TestModel model;
            const PartIndex plate = Hand(model).place("flanged-plate.7x5", {0, 0, 0}, keys);
            COMPARE_NEAR(model.layout()[plate].bounds.min.z, room, 0.05);
        }
    }

    void aPartPlacedInAnOrthographicSideViewStaysNear() {
        TestModel model;
        Hand hand(model);
        hand.camera = {.distance = 500, .yaw = Degrees(0), .pitch = Degrees(0), .orthographic = true};
        const PartIndex strip = hand.place("strip.5", {4 * halfInch, 0, 80});
        COMPARE_NEAR(model.layout()[strip].pose.position.x, 4 * halfInch, 1e-6);
        COMPARE_NEAR(model.layout()[strip].pose.position.y, 0, 1e-6);
    }

    void aCollarOnARodSeenEndOnIsPushedHome() {
        TestModel model;
        Hand hand(model);
        const PartIndex strip = hand.place("strip.11", {0, 0, 0});
        const PartIndex rod = hand.place("rod.88.9", hand.rimOf(strip, 3));
        const Vec3 tip = hand.rimOf(rod, 0);
        hand.camera = {.target = tip, .distance = 500, .pitch = Degrees(88)};
        const PartIndex collar = hand.place("collar", tip);
        COMPARE_NEAR(model.layout()[collar].pose.position.z, hand.rimOf(strip, 3).z + 0.1, 1e-6);
    }

    void loosePulleysLieRimToRim() {
        TestModel model;
        Hand hand(model);
        const PartIndex strip = hand.place("strip.11", {0, 0, 0});
        const Vec3 tip = hand.rimOf(hand.place("rod.88.9", hand.rimOf(strip, 3)), 0);
        hand.camera = {.target = tip, .distance = 500, .pitch = Degrees(88)};
        const PartIndex lower = hand.place("loose-pulley.25.4", tip);
        const PartIndex upper = hand.place("loose-pulley.25.4", tip);
        COMPARE_NEAR(model.layout()[upper].bounds.min.z - model.layout()[lower].bounds.max.z, 0.1, 0.01);
    }

    void aWheelStopsShortOfABoltBesideItsRod() {
        TestModel model;
        Hand hand(model);
        const PartIndex strip = hand.place("strip.11", {0, 0, 0});
        const PartIndex bolt = hand.place("bolt.6", hand.rimOf(strip, 4));
        const Vec3 tip = hand.rimOf(hand.place("rod.88.9", hand.rimOf(strip, 3)), 0);
        hand.camera = {.target = tip, .distance = 500, .pitch = Degrees(88)};
        const PartIndex pulley = hand.place("loose-pulley.25.4", tip);
        COMPARE_NEAR(model.layout()[pulley].bounds.min.z - model.layout()[bolt].bounds.max.z, 0.5, 0.55);
    }

    void aNewStripRestsOnTheGridWithRoomForBoltHeads() {
        TestModel model;
        const PartIndex strip = Hand(model).place("strip.5", {26, -13, 3});
        QCOMPARE(model.layout()[strip].pose, (Pose{{25.4, -12.7, 3}}));
    }

    void theGhostLeavesTheDocumentAloneUntilOneRelease() {
        TestModel model(groundedStrip);
        Hand hand(model);
        const std::string before = model.saved();
        hand.take("strip.3");
        const Overlay overlay = hand.moveTo(hand.rimOf(model.part("base"), 4));
        QCOMPARE(overlay.ghostTone, Tone::Valid);
        QCOMPARE(overlay.ghosts.size(), 2U);
        QVERIFY(overlay.rings.size() >= 11);
        QCOMPARE(model.saved(), before);

        hand.release(hand.rimOf(model.part("base"), 4));
        QCOMPARE(model.structure().joints.size(), 1U);
        COMPARE_NEAR(model.structure().joints.front().angle.value, 90, 1e-6);
        QVERIFY(isBuildable(model.layout()));
        model.undo();
        QCOMPARE(model.saved(), before);
    }

    void keysChooseTightnessHoleAndAngle() {
        TestModel model(groundedStrip);
        Hand hand(model);
        const PartIndex strip = hand.place("strip.5", hand.rimOf(model.part("base"), 2), "T\t\tE");
        QCOMPARE(model.structure().bodies.size(), 1U);
        COMPARE_NEAR(glm::distance(model.layout().axisOf({strip, SocketIndex(2)}).origin, Vec3(25.4, 0, 3.83)), 0,
                     1e-6);
        COMPARE_NEAR(angleAbout(zAxis, xAxis, model.layout()[strip].pose.direction(xAxis)).value, 105, 1e-6);
    }

    void itTurnsItselfToReachASecondHole() {
        TestModel model(std::string(groundedStrip) +
                        R"(, {"command": "create", "id": "other", "type": "strip.3", "position": [38.1, -50.8, 3]})");
        Hand hand(model);
        hand.place("strip.6", hand.rimOf(model.part("base"), 0), "T");
        QCOMPARE(model.layout().size(), 5U);
        QCOMPARE(model.structure().bodies.size(), 1U);
    }

    void aThirdPartOnAPivotLengthensItsBolt() {
        TestModel model(groundedStrip);
        Hand hand(model);
        const PartIndex first = hand.place("strip.3", hand.rimOf(model.part("base"), 0));
        const PartIndex second = hand.place("strip.3", hand.rimOf(first, 0));
        QCOMPARE(model.layout().size(), 4U);
        QCOMPARE(model.structure().joints.size(), 2U);
        COMPARE_NEAR(model.layout()[second].pose.position.z, 3 + 2 * 8.83, 1e-6);
        QVERIFY(isBuildable(model.layout()));
    }

    void aRedGhostSaysWhyAndIsNotPlaced() {
        TestModel model(std::string(groundedStrip) +
                        R"(, {"command": "create", "id": "rod", "type": "rod.40", "position": [127, 0, 0]})");
        Hand hand(model);
        hand.take("strip.11");
        QVERIFY(reasonOn(hand.moveTo({-30, 0, 3})).startsWith("Collides with"));
        hand.release({-30, 0, 3});
        QCOMPARE(model.layout().size(), 2U);
        hand.take("rod.40");
        QVERIFY(reasonOn(hand.moveTo({127, -4, 3.83})).contains("taken"));
    }

    void nothingGoesThroughTheFloor() {
        for (const bool grounded : {false, true}) {
            TestModel model(std::string(R"({"command": "create", "id": "base", "type": "strip.5", "grounded": )") +
                            (grounded ? "true}" : "false}"));
            Hand hand(model);
            hand.take("strip.3");
            QCOMPARE(reasonOn(hand.moveTo(hand.rimOf(model.part("base"), 0))).contains("floor"), grounded);
            hand.release(hand.rimOf(model.part("base"), 0));
            COMPARE_NEAR(model["base"].pose.position.z, grounded ? 0 : 3, 1e-6);
            QVERIFY(isBuildable(model.layout()));
        }
    }

    void lockedMovementKeepsToItsAxisOrPlane() {
        TestModel model(R"({"command": "create", "id": "a", "type": "strip.3", "position": [1, 2, 40]})");
        Hand hand(model);
        hand.grab(model.part("a"), {1, 2, 40});
        hand.press('X');
        hand.release({26, 5, 40});
        QCOMPARE(model["a"].pose.position, Vec3(26.4, 2, 40));
        hand.grab(model.part("a"), {26.4, 2, 40});
        hand.press('P');
        hand.release({1, 52, 40});
        QCOMPARE(model["a"].pose.position, Vec3(1, 52.8, 40));
    }

    void draggingTheBaseTakesTheAssemblyAndDetachingLeavesNoIdleBolt() {
        TestModel model(groundedStrip);
        Hand hand(model);
        const PartIndex arm = hand.place("strip.3", hand.rimOf(model.part("base"), 0));
        hand.grab(model.part("base"), {127, 0, 3});
        hand.release({127, 50.8, 3});
        COMPARE_NEAR(model.layout()[arm].pose.position.y, 50.8, 1e-6);
        QCOMPARE(model.structure().joints.size(), 1U);

        hand.grab(arm, hand.rimOf(arm, 0));
        hand.press('D');
        hand.release(hand.rimOf(model.part("base"), 5));
        QCOMPARE(model.layout().size(), 3U);
        COMPARE_NEAR(model.structure().joints.at(0).axis.origin.x, 63.5, 1e-6);
    }

    void anItemStandsAtItsSpawnHeightAndModelsAreBuiltOnIt() {
        TestModel model;
        Hand hand(model);
        hand.camera.distance = 20000;
        const PartIndex cube = hand.place("item.cube", {2010, 0, 0});
        QCOMPARE(model.layout()[cube].pose.position, Vec3(2000, 0, 500));
        QCOMPARE(model.layout()[hand.place("item.floor", {0, 0, 0})].pose.position, Vec3(0));
        hand.place("item.area", {0, 0, 0});
        hand.grab(cube, {2000, 0, 1000});
        hand.release({3000, 0, 1000});
        QCOMPARE(model.layout()[cube].pose.position, Vec3(3000, 0, 500));

        hand.camera = {.target = {3000, 0, 1000}};
        const PartIndex base = hand.place("strip.5", {3000, 0, 1000});
        COMPARE_NEAR(model.layout()[base].pose.position.z, 1003, 1e-3);
        hand.place("strip.3", hand.rimOf(base, 0));
        QCOMPARE(model.structure().joints.size(), 1U);
    }

    void aRodGoesThroughEveryBearingInLine() {
        TestModel model(R"({"command": "create", "id": "low", "type": "strip.5", "position": [0, 0, 40]},
            {"command": "create", "id": "high", "type": "strip.5", "position": [0, 0, 90]})");
        Hand hand(model);
        const PartIndex rod = hand.place("rod.76.2", hand.rimOf(model.part("high"), 1));
        QCOMPARE(holesOn(model.layout(), {rod, SocketIndex(0)}).size(), 2U);
        COMPARE_NEAR(model.layout()[rod].bounds.centre().z, 65.415, 1e-6);
    }

    void wheelsSlideToAStopAndGearsIntoMesh() {
        TestModel model(groundedStrip);
        Hand hand(model);
        hand.camera.pitch = Degrees(35);
        const PartIndex in = hand.place("rod.50.8", hand.rimOf(model.part("base"), 2));
        const PartIndex out = hand.place("rod.50.8", hand.rimOf(model.part("base"), 4));
        COMPARE_NEAR(model.layout()[in].pose.position.z, 0, 1e-6);
        const PartIndex pinion = hand.place("gear.19", {25.4, 0, 12}, "E");
        COMPARE_NEAR(model.layout()[pinion].pose.position.z, 3.93, 1e-6);
        const PartIndex wheel = hand.place("gear.57", {50.8, 0, 35});
        const Structure structure = model.structure();
        QCOMPARE(structure.meshes.size(), 1U);
        QCOMPARE(structure.bodyOf(wheel), structure.bodyOf(out));
        COMPARE_NEAR(turnIntoPhase(model.layout()[wheel], model.layout()[pinion]).value, 0, 1e-6);
        QVERIFY(isBuildable(model.layout()));
    }

    void aGearDroppedOnAnotherGoesToMeshingDistance() {
        TestModel model(R"({"command": "create", "id": "wheel", "type": "gear.57", "position": [0, 0, 20]})");
        const PartIndex pinion = Hand(model).place("gear.19", {17, 0, 21.6});
        COMPARE_NEAR(glm::distance(model.layout()[pinion].pose.position, Vec3(25.4, 0, 20)), 0, 0.2);
        COMPARE_NEAR(model.structure().meshes.at(0).deviation, 0, 1e-6);
    }
};

TRUNNION_SUITE(GhostTest);
#include "ghost_test.moc"
