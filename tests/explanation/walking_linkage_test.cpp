#include "core/explanation/balance.h"
#include "core/explanation/clashes.h"
#include "core/explanation/mover.h"
#include "core/simulation/simulation.h"
#include "tests/explanation/subject.h"
#include "tests/ghost/hand.h"

namespace trunnion::test {

using namespace explanation;

/// Chebyshev's lambda, and the four legs that walk on it.
class WalkingLinkageTest : public QObject {
    Q_OBJECT

    /// The examples' cranks start this far round from pointing at the rocker's pivot.
    static constexpr double lambdaStart = 125;

    /// In millimetres from the crank's pivot, along the line of the pivots and up from it.
    static Vec2 tipFor(double crankDegrees) {
        const Vec2 pin = polar(2, toRadians(Degrees(crankDegrees)));
        const Vec2 span = Vec2(4, 0) - pin;
        return (Vec2(4, 0) + Vec2(-span.y, span.x) * std::sqrt(100 / glm::dot(span, span) - 1)) * halfInch;
    }
    static Vec2 tipOf(const Subject& model, const Pose& coupler) {
        const Vec3 tip = coupler.point({10 * halfInch, 0, 0}) - model["crank"].pose.position;
        return {tip.x, tip.z};
    }

private Q_SLOTS:
    void bothCanBeBuilt_data() {
        QTest::addColumn<QString>("name");
        QTest::newRow("lambda") << "lambda-linkage";
        QTest::newRow("walker") << "four-legs";
    }
    void bothCanBeBuilt() {
        QFETCH(QString, name);
        Subject model(Subject::example(name.toStdString()));
        QCOMPARE(model.problems(), "");
        QVERIFY(SimulationSettings::from(model.document.environment().settings()).contacts);
        const Analysis& analysis = model.analysis();
        const std::vector<Freedom> freedoms = findFreedoms(analysis);
        QCOMPARE(freedoms.size(), 1U);
        const SweptTravel travel = sweep(analysis, freedoms[0], freedoms).value();
        QVERIFY(travel.goesRound);
        for (const Clash& clash : travel.clashes)
            QFAIL(qPrintable(model.idsOf({clash.moving, clash.other})));
        QVERIFY(balanceOf(analysis)->margin > 5);
    }

    void theTipGoesStraightAndComesBackLifted() {
        const Subject model(Subject::example("lambda-linkage"));
        Simulation run(model.layout(), model.structure(), {});
        Box stroke;
        Box whole;
        for (int degrees = 0; degrees <= 3 * 360; ++degrees) {
            run.advanceTo(Seconds(degrees / 180.0));
            const Vec2 tip = tipOf(model, run.read(model.part("coupler")).pose);
            COMPARE_NEAR(glm::distance(tip, tipFor(lambdaStart + degrees)), 0, 1e-3);
            whole.add(Vec3(tip, 0));
            if (std::abs(std::fmod(lambdaStart + degrees, 360) - 180) <= 90)
                stroke.add(Vec3(tip, 0));
        }
        COMPARE_NEAR(stroke.size().x, 101.6, 1.016);
        QVERIFY(stroke.size().y <= 0.26);
        COMPARE_NEAR(whole.size().y, 22.8, 0.228);
    }

    void draggingTheCrankNeverChangesBranch() {
        Subject model(Subject::example("lambda-linkage"));
        const Analysis& analysis = model.analysis();
        const std::vector<Freedom> freedoms = findFreedoms(analysis);
        Mover mover(analysis, freedoms[0], freedoms);
        for (const double degrees : {170, 340, 510, 55, -115, 235, -1000}) {
            QVERIFY(mover.moveTo(degrees));
            const PartPoses poses = mover.poses();
            const Pose coupler = std::ranges::find(poses, model.part("coupler"), &PartPose::part)->pose;
            COMPARE_NEAR(glm::distance(tipOf(model, coupler), tipFor(lambdaStart + degrees)), 0, 1e-3);
        }
    }

    void aPivotIsDraggedToTheNextHole() {
        Subject model(Subject::example("lambda-linkage"));
        const std::string before = model.saved();
        const Pose stand = model["stand"].pose;
        const Vec3 from = model["rocker-pivot"].pose.position;
        Hand hand(model);
        hand.camera = {.target = from, .distance = 500, .yaw = Degrees(0), .pitch = Degrees(5)};
        hand.grab(model.part("rocker-pivot"), from);
        QVERIFY(!hand.moveTo(from + xAxis * halfInch).ghosts.empty());
        hand.release(from + xAxis * halfInch);
        QCOMPARE(model["stand"].pose, stand);
        COMPARE_NEAR(model["rocker-pivot"].pose.position.x - from.x, halfInch, 1e-6);
        COMPARE_NEAR(model["rocker"].pose.position.x - from.x, halfInch, 1e-6);
        QCOMPARE(model.problems(), "");
        QCOMPARE(findFreedoms(model.analysis()).size(), 1U);
        model.undo();
        QCOMPARE(model.saved(), before);
    }

    void theWalkerAverages102MillimetresASecond() {
        const Subject model(Subject::example("four-legs"));
        Simulation run(model.layout(), model.structure(), {});
        run.advanceTo(Seconds(2));
        const Vec3 start = run.read(model.part("left-side")).pose.position;
        run.advanceTo(Seconds(12));
        const Vec3 velocity = (run.read(model.part("left-side")).pose.position - start) / 10.0;
        COMPARE_NEAR(velocity.x, 102, 1.02);
        COMPARE_NEAR(velocity.y, 0, 1);
        COMPARE_NEAR(velocity.z, 0, 0.05);
        QVERIFY(run.takeEvents().empty());
    }
};

TRUNNION_SUITE(WalkingLinkageTest);

} // namespace trunnion::test

#include "walking_linkage_test.moc"
