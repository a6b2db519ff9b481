#include "core/model/node_properties.h"
#include "core/operations/reshaping.h"
#include "core/operations/toggles.h"
#include "tests/building/workshop.h"

namespace trunnion::test {

class ReshapingTest : public QObject {
    Q_OBJECT

    /// An 11-hole beam on two posts, which are bolted to its holes `first` and `second`.
    static void addBridge(Workshop& model, int first, int second) {
        model.lay("beam", "strip.11", {0, 0, 1});
        model.lay("post1", "strip.5", {first, 0, 0}, 90);
        model.lay("post2", "strip.5", {second, 0, 0}, 90);
        model.bolt("bolt1", {first, 0, 0});
        model.bolt("bolt2", {second, 0, 0});
    }

    static Result<> change(Workshop& model, const char* id, const char* type, std::optional<Vec3> held = {}) {
        return model.perform(changeType(model.bench(), idsOf({id}), PartType(type), held));
    }

private Q_SLOTS:
    void aLongerPartChangesNothingElse() {
        Workshop model;
        addBridge(model, 2, 8);
        model.set("beam", property::name, "Beam");
        const std::string before = model.saved();
        VERIFY_OK(change(model, "beam", "strip.15"));
        QCOMPARE(model.history.done.back().changes.size(), 1U);
        QCOMPARE(model["beam"].node->get(property::name), "Beam");
        QCOMPARE(model["beam"].pose.position, Vec3(0, 0, sheet));
        model.undo();
        QCOMPARE(model.saved(), before);
    }

    void aShorterPartSlidesToKeepItsBolts() {
        Workshop model;
        addBridge(model, 6, 10);
        VERIFY_OK(change(model, "beam", "strip.5"));
        COMPARE_NEAR(model["beam"].pose.position.x, 6 * halfInch, 1e-9);
        QCOMPARE(model.bolts().size(), 2U);
        QCOMPARE(model.problems(), "");
    }

    void aLargerGearStaysCentredThoughItsMateIsInTheWay() {
        Workshop model;
        model.lay("shaft", "vex-shaft.50.8", {0, 0, 0});
        model.lay("gear", "vex-gear.36", {0, 0, 10});
        model.lay("pinion", "vex-gear.12", {2, 0, 10}, 15);
        for (const char* type : {"vex-gear.60", "vex-gear.84"}) {
            VERIFY_OK(change(model, "gear", type));
            COMPARE_NEAR(glm::length(Vec2(model["gear"].pose.position)), 0, 1e-9);
        }
    }

    void aBoltThatJoinsNothingGoes() {
        Workshop model;
        addBridge(model, 0, 10);
        VERIFY_OK(change(model, "beam", "strip.5"));
        QCOMPARE(model.bolts(), PartIndices{model.part("bolt1")});
    }

    void theHeldEndStays() {
        Workshop model;
        addBridge(model, 0, 10);
        VERIFY_OK(change(model, "beam", "strip.5", Vec3(10 * halfInch, 0, 0)));
        COMPARE_NEAR(model.centreOf("beam:4").x, 10 * halfInch, 1e-9);
        QCOMPARE(model.bolts(), PartIndices{model.part("bolt2")});
    }

    void aStripBecomesAPlateInsideASubmodel() {
        Workshop model;
        addBridge(model, 3, 7);
        model.enterSubmodel();
        VERIFY_OK(change(model, "beam", "plate.5x2"));
        QCOMPARE(model.bolts().size(), 2U);
        QCOMPARE(model.structure().bodies.size(), 1U);
        QCOMPARE(model.problems(), "");
    }

    void aShorterRodKeepsTheEndThatIsInUse() {
        Workshop model;
        model.lay("rod", "rod.100", {0, 0, 0});
        model.lay("collar", "collar", {0, 0, 100});
        VERIFY_OK(change(model, "rod", "rod.30"));
        COMPARE_NEAR(model["rod"].pose.position.z, 70, 1e-9);
    }

    void refusalsSayWhy() {
        Workshop model;
        addBridge(model, 0, 10);
        QVERIFY(refusalOf(change(model, "beam", "strip.99999999")).contains("strip.99999999"));
        QVERIFY(refusalOf(change(model, "beam", "widget")).contains("no part"));
        QVERIFY(refusalOf(bendParts(model.bench(), idsOf({"beam"}), 3)).contains("at least"));
        QVERIFY(refusalOf(bendParts(model.bench(), idsOf({"bolt1"}), 50)).contains("Select a strip"));
        model.set("bolt2", property::locked, true);
        QVERIFY(refusalOf(change(model, "beam", "strip.5")).contains("locked"));
        model.set("beam", property::locked, true);
        QVERIFY(refusalOf(change(model, "beam", "strip.15")).contains("locked"));
        QVERIFY(refusalOf(bendParts(model.bench(), idsOf({"beam"}), 50)).contains("locked"));
    }

    void aBendKeepsTheBoltedHole() {
        Workshop model;
        model.lay("beam", "strip.11", {0, 0, 1});
        model.lay("post", "strip.5", {7, 0, 0}, 90);
        model.bolt("bolt", {7, 0, 0});
        const std::string flat = model.saved();
        const Vec3 bolted = model.centreOf("beam:7");
        VERIFY_OK(model.perform(bendParts(model.bench(), idsOf({"beam"}), 60)));
        COMPARE_NEAR(glm::distance(model.centreOf("beam:7"), bolted), 0, 1e-6);
        QCOMPARE(model.structure().bodies.size(), 1U);
        // The middle of the sheet keeps its length, on a circle half a sheet inside the radius.
        const double radius = 60 - sheet / 2;
        COMPARE_NEAR(model.centreOf("beam:0").z - bolted.z, radius * (1 - std::cos(7 * halfInch / radius)), 1e-6);
        VERIFY_OK(model.perform(bendParts(model.bench(), idsOf({"beam"}), 0)));
        QCOMPARE(model.saved(), flat);
    }

    void aPivotGetsRoomForItsSecondNut() {
        Workshop model;
        model.lay("a", "strip.5", {0, 0, 0});
        model.lay("b", "strip.5", {0, 0, 1}, 90);
        model.bolt("bolt", {0, 0, 0});
        const std::string tight = model.saved();
        VERIFY_OK(model.perform(toggleJoints(model.bench(), model.everything())));
        QCOMPARE(model.structure().joints.size(), 1U);
        QCOMPARE(model.problems(), "");
        VERIFY_OK(model.perform(toggleJoints(model.bench(), model.everything())));
        QCOMPARE(model.saved(), tight);
        QVERIFY(!toggleJoints(model.bench(), idsOf({"a"})));
    }

    void groundingGoesOnAndOff() {
        Workshop model;
        addBridge(model, 0, 10);
        model.set("post1", property::grounded, true);
        VERIFY_OK(model.perform(toggleGrounded(model.bench(), idsOf({"post1", "post2"}))));
        QVERIFY(model["post1"].grounded && model["post2"].grounded);
        VERIFY_OK(model.perform(toggleGrounded(model.bench(), idsOf({"post1", "post2"}))));
        QVERIFY(!model["post1"].grounded && !model["post2"].grounded);
    }
};

TRUNNION_SUITE(ReshapingTest);

} // namespace trunnion::test

#include "reshaping_test.moc"
