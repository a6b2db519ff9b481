#include "core/assembly/connections.h"
#include "core/assembly/route_stops.h"
#include "core/editor/routing_tool.h"
#include "tests/ghost/hand.h"
#include "tests/routes/rigs.h"

namespace trunnion::test {
namespace {

struct Rigger : Hand {
    Rigger(TestModel& worked, RouteKind kind)
        : Hand(worked), model(worked),
          listening(worked.editor.notify.connect([this](const Notice& notice) { told = notice.text.english(); })) {
        model.editor.setTool(routingTool(model.editor, kind));
        camera.pitch = Degrees(85);
    }

    void click(const Vec3& point) { std::shared_ptr(model.editor.tool())->press(at(point)); }
    /// Beside its boss.
    void clickWheel(const char* id) { click(model[id].pose.point({0, -8, 1})); }
    [[nodiscard]] Route laid() const { return routesIn(model.layout()).at(0); }

    TestModel& model;
    std::string told;
    Subscription listening;
};

} // namespace

class RoutingToolTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aChainClosesOnItsFirstSprocket() {
        TestModel model(twoWheels("sprocket.18", "sprocket.36", 8));
        Rigger hand(model, RouteKind::Chain);
        hand.click({50, 50, 0});
        QCOMPARE(hand.told, "A chain runs on sprockets. Click one.");
        hand.clickWheel("a");
        QVERIFY(hand.moveTo(model["b"].pose.point({0, -8, 1})).labels.at(0).text.english().ends_with("2:1"));
        hand.clickWheel("b");
        hand.clickWheel("a");
        QCOMPARE(hand.laid().links, 76);
        QCOMPARE(model.history.done.size(), 1U);
    }

    void aBeltIsOpenUnlessItIsCrossed() {
        for (const bool crossed : {false, true}) {
            // The second pulley is upside down, which must not matter.
            TestModel model(
                twoWheels("pulley.25.4", "pulley.50.8", 8) +
                R"(, {"command": "set", "ids": ["b"], "position": [101.6, 0, 18.6], "rotation": [1, 0, 0, 0]})");
            Rigger hand(model, RouteKind::Belt);
            hand.clickWheel("a");
            hand.clickWheel("b");
            if (crossed)
                hand.press('X');
            hand.press('D');
            QCOMPARE(glm::dot(hand.laid().stops[0].axis, hand.laid().stops[1].axis) < 0, crossed);
        }
    }

    void aCordTakesTheSideThatItPressesOn() {
        TestModel model(twoWheels("winding-drum", "pulley.25.4", 8));
        Rigger hand(model, RouteKind::Cord);
        hand.click(model["a"].pose.point({0, -8, 16}));
        hand.clickWheel("b");
        hand.click({77, 75, 0.83});
        const Route cord = hand.laid();
        QVERIFY(cord.windsOn(0));
        QCOMPARE(cord.stops[0].radius, 6.35);
        QCOMPARE(cord.stops[1].axis, zAxis);
        COMPARE_NEAR(glm::distance(cord.stops[2].centre, {76.2, 76.2, 0.415}), 0, 0.01);
    }

    void aSpringStartsAtRest() {
        TestModel model(twoWheels("collar", "collar", 8));
        Rigger hand(model, RouteKind::Spring);
        hand.click({0, 63.5, 0.83});
        QVERIFY(model.editor.tool()->cancel());
        hand.click({12.7, 38.1, 0.83});
        hand.click({76.2, 38.1, 0.83});
        COMPARE_NEAR(hand.laid().restLength, 63.5, 1e-9);
        COMPARE_NEAR(hand.laid().length, 63.5, 1e-9);
    }

    void onlyWheelsAreWrapped() {
        for (const char* type : {"pulley.25.4", "bush-wheel", "rod.50.8", "vex-standoff.25.4", "flanged-wheel"})
            QVERIFY2(canWrap(*catalog().find(PartType(type)).value()), type);
        for (const char* type : {"hanging-weight.50", "loaded-hook", "plate.5x5", "strip.3", "gear.57"})
            QVERIFY2(!canWrap(*catalog().find(PartType(type)).value()), type);
    }

    void aMotorIsNeverBoltedThroughItsOutput() {
        TestModel model(R"({"command": "create", "id": "plate", "type": "plate.11x7"})");
        Hand hand(model);
        const PartIndex motor = hand.place("electric-motor", {63.5, 38.1, 0.83});
        QCOMPARE(model.structure().bodies.size(), 1U);
        QVERIFY(!occupantOf(model.layout(), {motor, model.layout()[motor].definition->motor->output}));
    }

    void oneStopIsNoRoute() {
        TestModel model(twoWheels("pulley.25.4", "pulley.25.4", 8));
        Rigger hand(model, RouteKind::RubberBand);
        hand.clickWheel("a");
        hand.press('D');
        QCOMPARE(hand.told, "A route needs at least two stops.");
        QVERIFY(model.history.done.empty());
    }
};

TRUNNION_SUITE(RoutingToolTest);

} // namespace trunnion::test

#include "tool_test.moc"
