#include "core/editor/building_tools.h"
#include "core/operations/spanning.h"
#include "core/operations/swinging.h"
#include "tests/building/workshop.h"
#include "tests/ghost/hand.h"

namespace trunnion::test {

class BracingTest : public QObject {
    Q_OBJECT

    /// Two strips at a right angle, "x" under "y", bolted by hole 0 of each.
    static void addCorner(Workshop& model) {
        model.lay("x", "strip.9", {0, 0, 0});
        model.lay("y", "strip.9", {0, 0, 1}, 90);
        model.bolt("corner", {0, 0, 0});
    }

    static Result<std::vector<SpanPlan>> plans(const Workshop& model, const char* first, const char* second) {
        return planSpans(model.bench(), {model.hole(first), model.hole(second), zAxis * 500.0});
    }

    static Result<> span(Workshop& model, const char* first, const char* second) {
        return model.perform(plans(model, first, second).and_then([&](const auto& all) {
            return spanHoles(model.bench(), all.front());
        }));
    }

    static const PlacedPart& newest(const Workshop& model) {
        return model.layout()[model.editor.selectedParts().back()];
    }

private Q_SLOTS:
    void aThreeFourFiveBraceIsPackedAtItsLowerEnd() {
        Workshop model;
        addCorner(model);
        QVERIFY(plans(model, "x:3", "y:4")->size() > 3);
        VERIFY_OK(span(model, "x:3", "y:4"));
        QCOMPARE(newest(model).node->type.text(), "strip.6");
        COMPARE_NEAR(newest(model).pose.position.z, 2 * sheet, 1e-9);
        QCOMPARE(std::ranges::count_if(
                     model.bolts(),
                     [&](PartIndex bolt) { return !model.layout()[bolt].definition->fitting.washers.empty(); }),
                 1);
        QCOMPARE(model.structure().bodies.size(), 1U);
        QCOMPARE(model.problems(), "");
    }

    void aSecondBraceGoesOverTheFirst() {
        Workshop model;
        addCorner(model);
        VERIFY_OK(span(model, "x:6", "y:8"));
        VERIFY_OK(span(model, "x:8", "y:6"));
        QCOMPARE(newest(model).node->type.text(), "strip.11");
        COMPARE_NEAR(newest(model).pose.position.z, 3 * sheet, 1e-6);
        QCOMPARE(model.problems(), "");
    }

    void aBoltThatIsThereTakesTheStripToo() {
        Workshop model;
        addCorner(model);
        VERIFY_OK(span(model, "x:0", "x:4"));
        QCOMPARE(model.bolts().size(), 2U);
        COMPARE_NEAR(model["corner"].node->get(property::grip), 3 * sheet, 1e-6);
        QCOMPARE(model.problems(), "");
    }

    void holesThatNoStripSpansAreRefused() {
        Workshop model;
        addCorner(model);
        model.lay("high", "strip.3", {0, -2, 60});
        model.lay("far", "strip.3", {60, 0, 0});
        QVERIFY(refusalOf(plans(model, "x:2", "y:2")).contains("2.83 pitches"));
        QVERIFY(refusalOf(plans(model, "x:2", "high:2")).contains("too far to pack"));
        QVERIFY(refusalOf(plans(model, "x:2", "far:0")).contains("59 holes"));
        const std::vector<SocketRef> reach = holesInReach(model.bench(), model.hole("x:3"));
        QCOMPARE(std::ranges::count(reach, model.part("y"), &SocketRef::part), 2); // Holes 0 and 4.
    }

    void spanningWorksByClicksInsideASubmodel() {
        Workshop model;
        addCorner(model);
        model.enterSubmodel();
        Hand hand(model);
        const auto tool = spanningTool(model.editor);
        model.editor.setTool(tool);
        const PartIndices parts = model.document.partsOf(idsOf({"x", "y"}), model.editor.mode().scope);
        tool->press(hand.at(hand.rimOf(parts[0], 4)));
        hand.release(hand.rimOf(parts[0], 4));
        QCOMPARE(hand.moveTo(hand.rimOf(parts[1], 3)).ghosts.size(), 3U);
        hand.press('\t');
        hand.release(hand.rimOf(parts[1], 3));
        QCOMPARE(model.everything().size(), 6U);
        QVERIFY(newest(model).node->type.text() != "strip.6");
        QCOMPARE(model.problems(), "");
    }

    void aBraceSwingsToTheAnglesOfItsTriangle() {
        Workshop model;
        addCorner(model);
        model.set("x", property::grounded, true);
        model.lay("brace", "strip.6", {3, 0, 2}, 60);
        model.bolt("foot", {3, 0, 0}, 3);
        const Swing swing = swingsOf(model.bench(), model.part("brace"))->front();
        QCOMPARE(swing.parts, PartIndices{model.part("brace")});
        const std::vector<SwingStop> stops = stopsOf(model.bench(), swing);
        QCOMPARE(stops.size(), 3U); // Along "x" both ways, and across to "y".
        COMPARE_NEAR(stops[1].angle.value, 126.869897646 - 60, 1e-6);
        VERIFY_OK(model.perform(swingAndBolt(model.bench(), swing, stops[1])));
        COMPARE_NEAR(glm::distance(Vec2(model.centreOf("brace:5")), Vec2(0, 4 * halfInch)), 0, 1e-6);
        QCOMPARE(model.problems(), "");
        QVERIFY(refusalOf(swingsOf(model.bench(), model.part("brace"))).contains("cannot swing"));
    }

    void whatIsFixedToAPartSwingsWithIt() {
        Workshop model;
        addCorner(model);
        model.set("x", property::grounded, true);
        model.lay("tip", "strip.3", {0, 8, 2});
        model.bolt("knee", {0, 8, 1});
        Hand hand(model);
        const auto tool = swingingTool(model.editor);
        model.editor.setTool(tool);
        tool->press(hand.at(hand.rimOf(model.part("y"), 4)));
        hand.release(hand.rimOf(model.part("y"), 4));
        QCOMPARE(tool->lifted().size(), 3U);
        hand.release({50, 5, 2 * sheet});
        COMPARE_NEAR(glm::distance(Vec2(model.centreOf("tip:2")), Vec2(8, -2) * halfInch), 0, 1e-6);
        QCOMPARE(model.bolts().size(), 3U);
        QVERIFY(!model.editor.tool());

        model.undo();
        model.set("tip", property::locked, true);
        const Swing swing = swingsOf(model.bench(), model.part("y"))->front();
        QVERIFY(refusalOf(swingBy(model.bench(), swing, Degrees(10))).contains("locked"));
        QVERIFY(refusalOf(swingsOf(model.bench(), model.part("x"))).contains("grounded"));
    }
};

TRUNNION_SUITE(BracingTest);

} // namespace trunnion::test

#include "bracing_test.moc"
