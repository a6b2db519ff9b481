#include "tests/simulation/rigs.h"

namespace trunnion::test {

/// Cords, springs and rubber bands, against their closed forms.
class CordTest : public QObject {
    Q_OBJECT

    static std::string line() { return create("line", "collar", {{-300, 0, 5}}, "'grounded':true"); }
    static double weightOf(const Run& run, std::string_view part) {
        return run.model[part].mass().mass.value * 9.81e-3;
    }
    static RouteReading lineOf(const Run& run) { return run.simulation.readRoute(run.model.part("line")); }
    /// A weight that hangs straight from its origin.
    static std::string weight(std::string_view id, const Vec3& at, int grams) {
        return spindle(id, at, -zAxis, "'extra_mass':" + std::to_string(grams));
    }

    /// A "drum" lifts a "block" in three falls, over the pulleys "head", "sheave" and "second".
    static Run hoist(const std::string& ofDrum, const SimulationSettings& settings, Millimetres height = 200) {
        const auto draw = [](Sketch& sketch) {
            for (const char* part : {"drum", "head", "second"})
                sketch.join("frame", part);
            sketch.join("block", "sheave");
            Waypoint tie = sketch.stop("block");
            tie.centre += Vec3(20, 0, 20);
            sketch.route(RouteKind::Cord, "line",
                         {sketch.stop("drum", 6.35), sketch.stop("head", 10), sketch.stop("sheave", 10, -1),
                          sketch.stop("second", 10), tie});
        };
        return {frame() + line() + spindle("drum", {-200, 0, 300}, yAxis, ofDrum) +
                    spindle("head", {-20, 0, 500}, yAxis) + spindle("sheave", {0, 0, height + 20}, yAxis) +
                    spindle("second", {20, 0, 500}, yAxis) + weight("block", {10, 0, height}, 1000),
                draw, settings};
    }

private Q_SLOTS:
    void aCordKeepsItsSideAndNeverPushes() {
        const auto draw = [](Sketch& sketch) {
            sketch.join("frame", "pulley");
            sketch.route(RouteKind::Cord, "line",
                         {sketch.stop("light"), sketch.stop("pulley", 12.7), sketch.stop("heavy")});
        };
        Run run(frame() + line() + weight("light", {-12.7, 0, 50}, 100) + spindle("pulley", {0, 0, 150}, yAxis) +
                    weight("heavy", {12.7, 0, 50}, 120),
                draw, {.jointFriction = 0});
        COMPARE_NEAR(lineOf(run).length, 239.9, 0.01);

        // Atwood's machine, until the heavier lands and the lighter flies on.
        const double light = weightOf(run, "light");
        const double heavy = weightOf(run, "heavy");
        const double fall = 9810 * (heavy - light) / (heavy + light) * 0.2 * 0.2 / 2;
        COMPARE_NEAR(run.to(0.2).point("heavy").z, 50 - fall, 0.02);
        COMPARE_NEAR(lineOf(run).tension.value, 2 * light * heavy / (light + heavy), 1e-3);
        COMPARE_NEAR(toRadians(run["pulley"].angle) * 12.7, fall, 0.05);
        Millimetres slackest = 0;
        for (double time = 0.2; time < 1; time += 0.004) {
            const RouteReading reading = lineOf(run.to(time));
            QVERIFY(reading.tension.value >= 0 && reading.length < 239.92);
            slackest = std::max(slackest, reading.slack);
        }
        QVERIFY(slackest > 2);
    }

    void aHookThatStartsAskewSettlesToItsWeight() {
        for (const std::string type : {"loaded-hook", "wire-hook"})
            for (const double degrees : {10, 40, 90}) {
                Run run(create("beam", "plate.3x3", {{0, 0, 500}}, "'grounded':true") +
                            create("hook", type, {{0, 0, 300}, turned(xAxis, degrees)}, "'extra_mass':1000") +
                            create("line", "cord", {}, "'route':['beam',{'part':'hook','at':[0,0,5]}]"),
                        inTheAir);
                const double weight = weightOf(run, "hook");
                for (double time = 3; time < 4; time += 0.013)
                    COMPARE_NEAR(lineOf(run.to(time)).tension.value, weight, 0.005 * weight);
            }
    }

    void aBlockSharesItsLoadAmongItsFalls() {
        Run run = hoist("'drive':{'rpm':-30}", lossless);
        const double speed = 6.35 * pi / 3;
        const double before = run.to(2).point("block").z;
        COMPARE_NEAR(run.to(12).point("block").z - before, speed * 10, 0.3);
        const double tension = (weightOf(run, "block") + weightOf(run, "sheave")) / 3;
        COMPARE_NEAR(lineOf(run).tension.value, tension, 0.02);
        COMPARE_NEAR(run["drum"].driveTorque.value, -tension * 6.35e-3, 1e-4);
        COMPARE_NEAR(run["head"].rpm.value, -30 * 6.35 / 10, 0.1);
    }

    void pulleysWithFrictionRaiseTheTension() {
        Run run = hoist("'drive':{'rpm':-30}", inTheAir);
        // Each pulley multiplies it, by its pin's friction under the two strands' pull.
        const double reversing = (10 + 0.2) / (10 - 0.2);
        const double load = weightOf(run, "block") + weightOf(run, "sheave");
        const double third = load / (1 + reversing + reversing * reversing) * reversing * reversing;
        double tension = 0;
        double torque = 0;
        for (int sample = 0; sample < 400; ++sample) {
            tension += lineOf(run.to(1 + sample * 0.01)).tension.value / 400;
            torque += run["drum"].driveTorque.value / 400;
        }
        COMPARE_NEAR(tension, third * 1.038, 0.03);
        COMPARE_NEAR(torque, -tension * (6.35e-3 + 0.1 * 2e-3), 1e-4);
    }

    void aLoadThatLandsLeavesTheCordSlackUntilItIsWoundIn() {
        Run run = hoist("'drive':{'rpm':30}", {}, 20);
        QCOMPARE(lineOf(run.to(5)).tension.value, 0.0);
        QVERIFY(lineOf(run).slack > 30);
        run.simulation.control({run.model.part("drum"), Rpm(0)});
        run.to(20).simulation.control({run.model.part("drum"), Rpm(-30)});
        COMPARE_NEAR(run.to(25).point("block").z, 20, 1);
    }

    void motionOnlyWindsACordBothWays() {
        for (const int rpm : {-30, 30}) {
            Run run = hoist("'drive':{'rpm':" + std::to_string(rpm) + "}", {.motionOnly = true});
            COMPARE_NEAR(run.to(10).point("block").z, 200 - rpm / 30.0 * 6.35 * pi / 3 * 10, 2);
        }
    }

    void aWeightOnACordSwingsWithoutLoss() {
        const auto draw = [](Sketch& sketch) {
            sketch.route(RouteKind::Cord, "line", {sketch.stop("line"), sketch.stop("bob")});
        };
        Run run(line() + spindle("bob", {-200, 0, -195}, {1, 0, -2}, "'extra_mass':500"), draw, lossless);
        const double swing = weightOf(run, "bob") * (std::hypot(0.1, 0.2) - 0.2);
        for (double time = 0.5; time < 20; time += 0.5)
            COMPARE_NEAR(run.to(time).energy(), 0, swing * 0.01);
    }

    void aSpringOscillatesAtItsFrequency() {
        const auto draw = [](Sketch& sketch) {
            Route& spring = sketch.route(RouteKind::Spring, "line", {sketch.stop("line"), sketch.stop("bob")});
            spring.stiffness = NewtonsPerMillimetre(0.1);
            spring.restLength += 5;
        };
        Run run(line() + weight("bob", {-300, 0, -95}, 200), draw, lossless);
        COMPARE_NEAR(lineOf(run).tension.value, -0.5, 1e-3);
        const double sag = weightOf(run, "bob") / 0.1 + 5;
        const double frequency = std::sqrt(100 * 9.81 / weightOf(run, "bob"));
        for (double time = 0.1; time < 2; time += 0.1) {
            COMPARE_NEAR(run.to(time).point("bob").z, -95 - sag * (1 - std::cos(frequency * time)), sag * 0.02);
            COMPARE_NEAR(run.energy(), 0, 0.05 * sag * sag * 1e-3 * 0.01);
        }
    }

    void aRubberBandPullsWithBothItsSidesAndOnlyWhenStretched() {
        for (const double stiffness : {0.05, 500.0}) {
            const auto draw = [&](Sketch& sketch) {
                Route& band =
                    sketch.route(RouteKind::RubberBand, "line", {sketch.stop("post", 2), sketch.stop("bob", 2)});
                band.stiffness = NewtonsPerMillimetre(stiffness);
                band.restLength += 10;
                sketch.join("frame", "bob", JointKind::Slider, Ray{{0, 0, 0}, zAxis});
            };
            Run run(frame() + line() + spindle("post", {0, 0, 80}, yAxis, "'grounded':true") +
                        spindle("bob", Vec3(0), yAxis, "'extra_mass':200"),
                    draw, inTheAir);
            QCOMPARE(lineOf(run.to(0.01)).tension.value, 0.0);
            const double tension = weightOf(run, "bob") / 2;
            COMPARE_NEAR(run.to(15).point("bob").z, -5 - tension / stiffness / 2, 0.05);
            COMPARE_NEAR(lineOf(run).tension.value, tension, 0.01);
        }
    }
};

TRUNNION_SUITE(CordTest);

} // namespace trunnion::test

#include "cord_test.moc"
