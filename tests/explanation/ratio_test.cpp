#include "core/explanation/ratio.h"
#include "tests/explanation/subject.h"

namespace trunnion::test {

using namespace explanation;

class RatioTest : public QObject {
    Q_OBJECT

    static Ratio ratioIn(Subject& model, std::string_view first, std::string_view second) {
        return ratioBetween(model.analysis(), model.part(first), model.part(second));
    }
    static std::string gainIn(Subject& model, std::string_view first, std::string_view second) {
        const Ratio ratio = ratioIn(model, first, second);
        return ratio.kind == Ratio::Kind::Constant ? ratio.gain.exact.value().text() : headlineOf(ratio).english();
    }

private Q_SLOTS:
    void aCompoundTrainMultipliesItsStages() {
        GearFrame frame;
        frame.shaft("a", 0).shaft("b", 2).shaft("c", 4).shaft("d", 7);
        frame.gear("a15", 15, 0, 0).gear("b60", 60, 2, 0).gear("b19", 19, 2, 1).gear("c57", 57, 4, 1);
        Subject model(frame.gear("c19", 19, 4, 2).gear("d95", 95, 7, 2).commands);
        const Ratio ratio = ratioIn(model, "a", "d");
        QCOMPARE(ratio.gain.exact->text(), "-1/60");
        QCOMPARE(headlineOf(ratio).english(), "60 : 1");
        QCOMPARE(ratio.train.shafts.size(), 4U);
        QCOMPARE(ratio.train.shafts[2].speed->text(), "1/12");
        QCOMPARE(ratio.train.links.size(), 3U);
        QCOMPARE(gainIn(model, "d95", "b-over"), "15");
        QCOMPARE(ratioIn(model, "b", "c").train.shafts.size(), 2U);
        QCOMPARE(gainIn(model, "a", "low"), "No ratio");
        model.tighten("b19");
        QCOMPARE(gainIn(model, "a", "d"), "Not connected");
        QCOMPARE(gainIn(model, "a", "b"), "-1/4");
    }

    void longTrainsStayExact() {
        std::mt19937 random(5);
        for (int round = 0; round < 10; ++round) {
            GearFrame frame;
            Fraction expected{1, 1};
            frame.shaft("s0", 0);
            for (int stage = 0; stage < 8; ++stage) {
                const int teeth = 17 + static_cast<int>(random() % 43);
                const std::string name = std::to_string(stage + 1);
                frame.shaft("s" + name, 2 * stage + 2).gear("p" + name, teeth, 2 * stage, stage);
                frame.gear("w" + name, 76 - teeth, 2 * stage + 2, stage);
                expected = expected.times(-teeth, 76 - teeth);
            }
            Subject model(frame.commands);
            QCOMPARE(gainIn(model, "s0", "s8"), expected.text());
        }
    }

    void aGearPutOnTheOtherWayUpTurnsTheSameWay() {
        GearFrame frame;
        frame.shaft("a", 0).shaft("b", 2).gear("pinion", 19, 0, 0);
        Subject model(frame.add("wheel", "gear.57", {25.4, 0, 24}, "'rotation': [1, 0, 0, 0]").commands);
        QCOMPARE(gainIn(model, "pinion", "wheel"), "-1/3");
    }

    void aPlanetAddsItsCarriersTurn() {
        Subject model(loaded(sourcePath("tests/simulation/mechanisms/planet.trunnion")));
        const Ratio ratio = ratioIn(model, "shaft", "planet");
        QCOMPARE(ratio.gain.exact->text(), "4");
        QCOMPARE(ratio.train.shafts.size(), 3U);
        QCOMPARE(std::ranges::count(ratio.train.links, std::optional<MeshKind>(), &Train::Link::mesh), 1);
    }

    void theClocksHandsAllGoOneWay() {
        Subject model(Subject::example("clock"));
        QCOMPARE(gainIn(model, "second-hand", "minute-hand"), "1/60");
        QCOMPARE(gainIn(model, "minute-hand", "hour-hand"), "1/12");
        QCOMPARE(gainIn(model, "hour-hand", "second-hand"), "720");
    }

    void aDifferentialsWheelDependsOnTheOther() {
        Subject model(Subject::example("gearbox"));
        const Ratio cage = ratioIn(model, "output", "differential/cage");
        QCOMPARE(headlineOf(cage).english(), "2 : 1");
        QVERIFY(cage.influences.empty());
        const Ratio wheel = ratioIn(model, "differential/cage", "left-wheel");
        QCOMPARE(wheel.gain.exact->text(), "2");
        QCOMPARE(wheel.influences.size(), 1U);
        QCOMPARE(wheel.influences[0].gain.exact->text(), "-1");
        QCOMPARE(model.structure().bodyOf(wheel.influences[0].shaft),
                 model.structure().bodyOf(model.part("right-wheel")));
        QCOMPARE(gainIn(model, "left-wheel", "right-wheel"), "-1");
    }

    void aWormCountsAsOneTooth() {
        GearFrame frame;
        frame.shaft("shaft", 2).gear("wheel", 57, 2, 0);
        const std::string alongY = "'rotation': [-0.70710678118654752, 0, 0, 0.70710678118654752]";
        frame.add("spindle", "rod.50.8", {0, -25, 20.8}, alongY + ", 'grounded': true");
        Subject model(frame.add("worm", "worm", {0, -8, 20.8}, alongY + ", 'joint': 'hinge'").commands);
        const Ratio ratio = ratioIn(model, "worm", "wheel");
        QCOMPARE(headlineOf(ratio).english(), "57 : 1");
        // Turned right-handed about +Y, a right-handed thread pushes the wheel's near side towards -Y.
        QCOMPARE(ratio.gain.exact->text(), "1/57");
        QVERIFY(ratio.influences.empty());
    }

    void aPlanetaryFollowsWillis() {
        GearFrame frame;
        const Vec3 middle(4 * halfInch, 2 * halfInch, 0);
        frame.shaft("input", 4, 2).add("sun", "gear.57", middle + zAxis * 40.0);
        frame.add("ring", "ring-gear.133x95", middle + zAxis * 40.0, "'grounded': true");
        frame.add("carrier", "crank.3", middle + zAxis * 60.0, "'joint': 'hinge'");
        frame.add("spindle", "rod.30", middle + Vec3(25.4, 0, 38)).add("planet", "gear.19", middle + Vec3(25.4, 0, 40));
        Subject model(frame.commands);
        // The sun's teeth over the sun's and the ring's together: 57 / (57 + 95).
        QCOMPARE(gainIn(model, "input", "carrier"), "3/8");
        QCOMPARE(gainIn(model, "input", "planet"), "-3/2");
    }

    void aChainKeepsTheDirection() {
        GearFrame frame;
        frame.shaft("a", 0).shaft("b", 7).add("small", "sprocket.14", {0, 0, 40});
        frame.add("large", "sprocket.36", {7 * halfInch, 0, 40});
        Subject model(frame
                          .add("chain", "chain", {0, 0, 0},
                               "'route': [{'part': 'small', 'wrap': 'clockwise'}, "
                               "{'part': 'large', 'wrap': 'clockwise'}]")
                          .commands);
        QCOMPARE(gainIn(model, "a", "b"), "7/18");
    }

    void aCouplingRodIsOneToOne() {
        Subject model(Subject::example("four-legs"));
        QCOMPARE(gainIn(model, "rear-axle", "front-axle"), "1");
    }

    void aRockerVaries() {
        Subject model(Subject::example("lambda-linkage"));
        const Ratio ratio = ratioIn(model, "crank", "rocker");
        QCOMPARE(ratio.kind, Ratio::Kind::Varying);
        QCOMPARE(ratio.gain.exact->text(), "0");
        // With the crank pointing at the rocker's pivot, half-way there, the two turn equally fast.
        COMPARE_NEAR(ratio.range.from, -1.02, 0.03);
        QVERIFY(ratio.range.to > 0.3);
    }
};

TRUNNION_SUITE(RatioTest);

} // namespace trunnion::test

#include "ratio_test.moc"
