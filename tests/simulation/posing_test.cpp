#include "core/kinematics/kinematics.h"
#include "tests/simulation/rigs.h"

#include <random>

namespace trunnion::test {

/// Freedoms, posing and the closing of loops.
class PosingTest : public QObject {
    Q_OBJECT

    static Vec3 placeOf(const TestModel& model, const Poser& poser, const std::string& name) {
        const SocketRef hole = model.hole(name);
        for (const auto& [part, pose] : poser.poses())
            if (part == hole.part)
                return pose.point(model.layout()[hole].origin);
        return model.layout().axisOf(hole).origin;
    }

    static int freedomsOf(const std::string& commands) {
        const TestModel model(script(commands));
        return countFreedoms(model.layout(), model.structure());
    }

private Q_SLOTS:
    void extraBoltsAndBearingsChangeNothing() {
        std::string bolted = create("a", "strip.5", {}, "'grounded':true") + create("b", "strip.5", {{0, 0, 0.83}});
        std::string borne = create("rod", "rod.80", upright({0, 0}, -20), "'drive':{'rpm':60}") +
                            create("c0", "collar", upright({0, 0}, -6.45)) +
                            create("c1", "collar", upright({0, 0}, 40.93));
        for (int i = 0; i < 5; ++i)
            bolted += create("bolt" + std::to_string(i), "bolt.6", {{12.7 * i, 0, 0}}, "'joint':'hinge'");
        for (int i = 0; i < 3; ++i)
            borne +=
                create("bearing" + std::to_string(i), "strip.3", upright({0.01 * i, 0}, 20 * i), "'grounded':true");
        QCOMPARE(freedomsOf(bolted), 0);
        QCOMPARE(freedomsOf(borne), 1);
        COMPARE_NEAR(glm::distance(Run(bolted, inTheAir).to(1).point("b:4"), Vec3(50.8, 0, 0.83)), 0, 1e-6);
        COMPARE_NEAR(Run(borne, inTheAir).to(1)["rod"].angle.value, 360, 1e-6);
    }

    void aLooseAssemblysOwnMotionIsNotCounted() {
        QCOMPARE(freedomsOf(create("a", "strip.5") + create("b", "strip.5", {{0, 0, 30}}) + pivot("a:0", "b:0") +
                            create("spare", "collar", {{0, 99, 0}})),
                 1);
    }

    void draggingInJumpsKeepsTheBranch() {
        const FourBar bar;
        const TestModel model(script(bar.commands()));
        Poser poser(model.layout(), model.structure(), model.part("ground"));
        for (int jump = 1; jump <= 20; ++jump) {
            const double angle = bar.angle + toRadians(Degrees(170 * jump));
            poser.pull(model.part("crank"), {25.4, 0, 0}, upright({0, 0}, 1, angle).point({25.4, 0, 0}));
            const Vec3 tip = upright(bar.tipAt(angle).value_or(Vec2(0)), 1).position;
            COMPARE_NEAR(glm::distance(placeOf(model, poser, "rocker:5"), tip), 0, 1e-3);
        }
    }

    void aRockerStopsAtItsLimit() {
        const TestModel model(script(FourBar().commands()));
        Poser poser(model.layout(), model.structure(), model.part("ground"));
        poser.pull(model.part("rocker"), {63.5, 0, 0}, upright({200, 20}, 1).position);
        // Crank and coupler are then in one line.
        COMPARE_NEAR(glm::distance(placeOf(model, poser, "rocker:5"), upright({0, 0}, 1).position), 9 * halfInch, 1e-3);
    }

    void turningStopsAtALimit() {
        const TestModel model(script(armOnPlate("", "'limits':{'min':-30,'max':400}")));
        Poser poser(model.layout(), model.structure(), model.part("base"));
        COMPARE_NEAR(poser.turn(JointIndex(0), Degrees(370)).value, 370, 1e-6);
        COMPARE_NEAR(poser.turn(JointIndex(0), Degrees(-1000)).value, -400, 1e-6);
    }

    void anyFourBarClosesFromAStraightLine() {
        std::mt19937 random(2);
        for (int made = 0; made < 100;) {
            std::array<int, 4> lengths{};
            std::ranges::generate(lengths, [&] { return 1 + static_cast<int>(random() % 12); });
            if (2 * std::ranges::max(lengths) >= std::reduce(lengths.begin(), lengths.end()))
                continue;
            ++made;
            const auto [ground, crank, coupler, rocker] = lengths;
            const auto strip = [](const char* id, int pitches, int at, int layer) {
                return create(id, "strip." + std::to_string(pitches + 1), {{at * halfInch, 0, layer * 10}});
            };
            const auto bolt = [](const char* id, int at, int layer) {
                return create(id, "bolt.16", {{at * halfInch, 0, layer * 10}}, "'joint':'hinge','grip':11");
            };
            const TestModel model(script(strip("ground", ground, 0, 0) + strip("crank", crank, 0, 1) +
                                         strip("coupler", coupler, crank, 2) + strip("rocker", rocker, ground, -1) +
                                         bolt("p0", 0, 0) + bolt("p1", crank, 1) + bolt("p2", ground, -1)));
            const std::string first = "coupler:" + std::to_string(coupler);
            const std::string second = "rocker:" + std::to_string(rocker);
            Poser poser(model.layout(), model.structure(), model.part("ground"));
            COMPARE_NEAR(poser.align(model.hole(first), model.hole(second)), 0, 1e-9);
            const Vec3 tip = placeOf(model, poser, first);
            COMPARE_NEAR(glm::distance(Vec2(tip), Vec2(placeOf(model, poser, second))), 0, 1e-8);
            QVERIFY(std::abs(tip.y) + std::abs(placeOf(model, poser, "coupler:0").y) > 1);
        }
    }

    void aLoopThatCannotCloseSaysByHowMuch() {
        const TestModel model(
            script(create("a", "strip.11") + create("b", "strip.3", {{0, 0, 30}}) + pivot("a:0", "b:0")));
        Poser poser(model.layout(), model.structure(), model.part("a"));
        COMPARE_NEAR(poser.align(model.hole("a:10"), model.hole("b:2")), 8 * halfInch, 1e-6);
    }
};

TRUNNION_SUITE(PosingTest);

} // namespace trunnion::test

#include "posing_test.moc"
