#include "core/assembly/problems.h"
#include "core/explanation/clashes.h"
#include "core/io/overrides.h"
#include "core/model/node_properties.h"
#include "core/operations/routing.h"
#include "core/simulation/simulation.h"
#include "tests/routes/rigs.h"

namespace trunnion::test {
namespace {

constexpr double gravity = 9.81;
const char* const frictionless = "settings.joint_friction=0";

struct Example : TestModel {
    explicit Example(const std::string& name, std::initializer_list<std::string> changes = {})
        : TestModel(loaded(sourcePath("resources/examples/" + name + ".trunnion"))) {
        for (const std::string& change : changes)
            if (const Result<> made = applyOverride(document, change); !made)
                throw std::runtime_error(made.error().english());
    }

    [[nodiscard]] Simulation runTo(double seconds) const {
        Simulation simulation(layout(), structure(), SimulationSettings::from(document.environment().settings()));
        simulation.advanceTo(Seconds(seconds));
        return simulation;
    }

    [[nodiscard]] MassProperties massOf(std::initializer_list<std::string_view> ids) const {
        MassProperties sum;
        for (const PartIndex index : document.partsOf(idsOf(ids)))
            sum += layout()[index].mass();
        return sum;
    }

    [[nodiscard]] QString problems() const {
        QStringList messages;
        for (const Problem& problem : findProblems(layout(), structure()))
            messages << QString::fromStdString(problem.message.english());
        return messages.join('\n');
    }
};

/// The lift with a smaller arm gear, and its motor moved up to mesh.
Example liftGeared(int teeth) {
    const std::string rise = QString::number((84 - teeth) / 24.0 * halfInch).toStdString();
    return Example("robot-lift", {frictionless, "motor.drive.angle=0", "gear.type=vex-gear." + std::to_string(teeth),
                                  "motor-unit.move=[0, 0, " + rise + "]"});
}

double holdingTorque(const Example& lift) {
    return std::abs(lift.runTo(1).read(lift.part("pinion-shaft")).driveTorque.value);
}

} // namespace

#define WITHIN_A_PERCENT(actual, expected) COMPARE_NEAR(actual, expected, std::abs(expected) / 100)

class LiftingJobsTest : public QObject {
    Q_OBJECT

    static double heightOf(const Example& model, const Simulation& simulation, const char* part) {
        return simulation.read(model.part(part)).pose.position.z;
    }

private Q_SLOTS:
    void bothCouldBeBuilt() {
        for (const char* name : {"crane", "robot-lift"}) {
            const Example model(name);
            QCOMPARE(model.problems(), QString());
            QVERIFY(SimulationSettings::from(model.document.environment().settings()).contacts);
            QVERIFY(model.runTo(3).takeEvents().empty());
        }
        QVERIFY(std::ranges::none_of(Example("crane").structure().bodies, &Body::grounded));
    }

    void theCraneLiftsAKilogram() {
        const Example crane("crane", {frictionless});
        COMPARE_NEAR(crane.massOf({"block"}).mass.value, 1000, 1);
        Simulation run = crane.runTo(2);
        const double start = heightOf(crane, run, "load");
        for (const double seconds : {2.5, 3.0, 3.5, 4.0}) {
            run.advanceTo(Seconds(seconds));
            WITHIN_A_PERCENT(std::abs(run.read(crane.part("drum")).rpm.value), 30.0);
            WITHIN_A_PERCENT(run.readRoute(crane.part("cord")).tension.value, 3.27);
            WITHIN_A_PERCENT(std::abs(run.read(crane.part("worm-rod")).driveTorque.value) * 57, 0.0208);
        }
        WITHIN_A_PERCENT((heightOf(crane, run, "load") - start) / 2, 6.65);
    }

    void theWormHoldsTheLoadOnlyByFriction() {
        const auto sinking = [](const Example& crane) {
            Simulation run = crane.runTo(1.5);
            const double start = heightOf(crane, run, "load");
            run.advanceTo(Seconds(8));
            return start - heightOf(crane, run, "load");
        };
        COMPARE_NEAR(sinking(Example("crane", {"motor.drive.off_after=1"})), 0, 0.01);
        QVERIFY(sinking(Example("crane", {"motor.drive.off_after=1", frictionless})) > 10);
    }

    void theCordGoesSlackWhenTheLoadLands() {
        Example crane("crane");
        const Simulation rising = crane.runTo(0);
        const double clearance = crane["load"].exactBounds().min.z - rising.floor().value();

        VERIFY_OK(applyOverride(crane.document, "motor.drive.rpm=-1710"));
        Simulation run = crane.runTo(clearance / 6.65 - 0.5);
        QVERIFY(run.readRoute(crane.part("cord")).tension > Newtons(2.5));
        run.advanceTo(Seconds(clearance / 6.65 + 2));
        QCOMPARE(run.readRoute(crane.part("cord")).tension, Newtons(0));
        WITHIN_A_PERCENT(run.readRoute(crane.part("cord")).slack, 2 * 3 * 6.65);
    }

    void theCraneTipsWhenItsCentreOfMassLeavesItsBase() {
        const Example crane("crane");
        // The feet's tips lie half a pitch short of the girders' last holes.
        const double edge = 11.5 * halfInch;
        const MassProperties standing = crane.massOf({"base", "tower", "jib", "winch"});
        const double tipping =
            standing.mass.value * (edge - standing.centre.x) / (crane["load"].pose.position.x - edge);
        const auto tailLift = [&](double share) {
            const Example loaded("crane", {"motor.drive.rpm=0",
                                           "load.extra_mass=" + QString::number(share * tipping - 1000).toStdString()});
            return heightOf(loaded, loaded.runTo(3), "foot1") - loaded["foot1"].pose.position.z;
        };
        COMPARE_NEAR(tailLift(0.99), 0, 0.05);
        QVERIFY(tailLift(1.01) > 10);
    }

    void theCraneSlews() {
        const Example crane("crane", {"motor.drive.rpm=0", "slew.drive.rpm=2"});
        Simulation run = crane.runTo(30);
        WITHIN_A_PERCENT(run.read(crane.part("slew")).angle.value, 360.0);
        QVERIFY(run.takeEvents().empty());
    }

    void slewingNamesWhatItWouldHit() {
        Example crane("crane");
        const auto slewed = [&] {
            const Structure structure = crane.structure();
            const explanation::Analysis analysis(crane.layout(), structure);
            const auto freedoms = explanation::findFreedoms(analysis);
            const auto slew = std::ranges::find(freedoms, crane.part("slew"), &explanation::Freedom::drive);
            return explanation::sweep(analysis, freedoms.at(slew - freedoms.begin()), freedoms).value();
        };
        QVERIFY(slewed().goesRound && slewed().clashes.empty());

        // A post on the jib's left reaches just up to its chords, whose outer faces are 46.11 mm from the middle.
        NewPart post{PartType("rod.25.4"), {{0, 120, crane["chord1"].pose.position.z - 25.4}}, {}, NodeId("post")};
        post.properties.set(property::grounded, true);
        VERIFY_OK(crane.perform(createParts(crane.bench(), {post})));
        const std::vector<explanation::Clash> clashes = slewed().clashes;
        const auto clash = std::ranges::find(clashes, crane.part("chord1"), &explanation::Clash::moving);
        QVERIFY(clash != clashes.end() && clash->other == crane.part("post"));
        WITHIN_A_PERCENT(clash->from, fromRadians(std::acos((46.11 + 2.03) / 120)).value);
    }

    void theLiftIsAsHeavyAsItsJob() {
        const Example lift("robot-lift");
        COMPARE_NEAR(lift.massOf({"arms"}).mass.value, 600, 1);
        COMPARE_NEAR(lift.massOf({"hand"}).mass.value, 1000, 1);
    }

    void eachGearPairTakesItsShareOfTheTorque() {
        for (const auto& [teeth, torque] : {std::pair(36, 1.70), {60, 1.02}, {84, 0.73}}) {
            const Example lift = liftGeared(teeth);
            QCOMPARE(lift.problems(), QString());
            WITHIN_A_PERCENT(holdingTorque(lift), torque);
            WITHIN_A_PERCENT(holdingTorque(lift) * teeth / 12, gravity * (0.6 * 0.2 + 1 * 0.4));
        }
    }

    void aHeavyLoadSlowsTheMotorAlongItsCurve() {
        Example lift = liftGeared(36);
        for (const char* change : {"motor.drive.angle=null", "motor.drive.rpm=100"})
            VERIFY_OK(applyOverride(lift.document, change));
        const PartReading motor = lift.runTo(0.45).read(lift.part("pinion-shaft"));
        QVERIFY(motor.rpm > Rpm(58) && motor.rpm < Rpm(95));
        WITHIN_A_PERCENT(motor.driveTorque.value, 2.1 - (motor.rpm.value - 58) / 42 * (2.1 - 0.735));
    }

    void directDriveCannotHoldItLevel() {
        Example lift("robot-lift", {frictionless, "lower-shaft.drive.rpm=0",
                                    "lower-shaft.drive.curve=[[0, 2.1], [58, 2.1], [100, 0.735], [120, 0]]"});
        VERIFY_OK(lift.perform(deleteNodes(lift.bench(), idsOf({"motor-unit"}))));
        QVERIFY(heightOf(lift, lift.runTo(1), "load") < lift["load"].pose.position.z - 100);
    }

    void rubberBandsTakeSomeOfTheLoad() {
        Example lift = liftGeared(84);
        const double unaided = holdingTorque(lift);
        const std::array<FoundStop, 2> posts{
            {{lift.part("upper-shaft"), {.wrap = Wrap::Clockwise, .at = Vec3(0, 0, 54.1), .radius = 2.5}},
             {lift.part("post"), {.wrap = Wrap::Clockwise, .at = Vec3(0, 0, 17.6), .radius = 2.5}}}};
        VERIFY_OK(lift.perform(layRoute(lift.bench(), RouteKind::RubberBand, posts)));
        // The band runs from 6 holes above the arm's pivot to 12 along the arm, and both its sides pull.
        const double span = std::hypot(6, 12) * halfInch;
        const double tension = 0.04 * (2 * span + 2 * pi * 2.5 - 152);
        const double lever = 6 * halfInch * 12 * halfInch / span / 1000;
        WITHIN_A_PERCENT((unaided - holdingTorque(lift)) * 7, 2 * tension * lever);
    }

    void withoutPowerTheArmFalls() {
        const Example lift("robot-lift", {"motor.drive.off_after=3"});
        Simulation run = lift.runTo(2.9);
        WITHIN_A_PERCENT(heightOf(lift, run, "load") - lift["load"].pose.position.z, 32 * halfInch * std::sin(pi / 7));
        run.advanceTo(Seconds(6));
        QVERIFY(heightOf(lift, run, "load") < lift["load"].pose.position.z - 100);
    }
};

TRUNNION_SUITE(LiftingJobsTest);

} // namespace trunnion::test

#include "lifting_jobs_test.moc"
