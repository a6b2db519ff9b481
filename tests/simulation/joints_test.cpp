#include "core/kinematics/kinematics.h"
#include "tests/simulation/rigs.h"

namespace trunnion::test {

/// Screws, slots, universals, balls and friction pins, against their closed forms.
class JointsTest : public QObject {
    Q_OBJECT

    static Run screwJack(Millimetres lead, const std::string& ofScrew, const SimulationSettings& settings) {
        const auto draw = [&](Sketch& sketch) {
            sketch.join("frame", "screw");
            sketch.join("frame", "nut", JointKind::Slider);
            sketch.join("screw", "nut", JointKind::Screw).lead = lead;
        };
        return {frame() + create("screw", "gear.19", {}, ofScrew) +
                    spindle("nut", {0, 0, 30}, zAxis, "'extra_mass':2000"),
                draw, settings};
    }

private Q_SLOTS:
    void aScrewLiftsByItsLeadAndHolds() {
        Run ideal = screwJack(0.8, "'drive':{'rpm':-600}", lossless);
        QCOMPARE(countFreedoms(ideal.model.layout(), ideal.structure), 1);
        COMPARE_NEAR(ideal.to(2).point("nut").z, 30 + 20 * 0.8, 1e-5);
        const double weight = ideal.model["nut"].mass().mass.value * 9.81e-3;
        COMPARE_NEAR(ideal["screw"].driveTorque.value, -weight * 0.8e-3 / (2 * pi), 1e-7);

        COMPARE_NEAR(screwJack(0.8, "", inTheAir).to(2).point("nut").z, 30, 1e-3);
        QVERIFY(screwJack(8, "", inTheAir).to(0.3).point("nut").z < 20);
    }

    void posingFollowsAScrewBothWays() {
        Run run = screwJack(0.8, "", lossless);
        Poser poser(run.model.layout(), run.structure, run.model.part("frame"));
        COMPARE_NEAR(poser.turn(JointIndex(0), Degrees(-1800)).value, -1800, 1e-6);
        COMPARE_NEAR(poser.slide(JointIndex(1), -1), -1, 1e-6);
        const PartPoses poses = poser.poses();
        COMPARE_NEAR(std::ranges::find(poses, run.model.part("nut"), &PartPose::part)->pose.position.z, 33, 1e-6);
    }

    void aSlottedLinkReturnsQuickly() {
        for (const bool shortcuts : {true, false}) {
            const auto draw = [](Sketch& sketch) {
                sketch.join("frame", "crank");
                sketch.join("frame", "link");
                Joint& slot = sketch.join("crank", "link", JointKind::Slot, Ray{{70, 0, 0}, zAxis});
                slot.across = xAxis;
                slot.travel = {-45, 5};
            };
            Run run(frame() + spindle("crank", {50, 0, 0}, zAxis, "'drive':{'rpm':60}") + create("link", "strip.9"),
                    draw, {.contacts = false, .shortcuts = shortcuts});
            QCOMPARE(countFreedoms(run.model.layout(), run.structure), 1);
            for (double time = 0.07; time < 2; time += 0.07) {
                const Vec2 pin(50 + 20 * std::cos(2 * pi * time), 20 * std::sin(2 * pi * time));
                COMPARE_NEAR(run.to(time)["link"].angle.value, fromRadians(std::atan2(pin.y, pin.x)).value, 1e-3);
                COMPARE_NEAR(run.simulation.read(JointIndex(2)).slide, glm::length(pin) - 70, 1e-3);
                QVERIFY(run.widestGap() < 1e-4);
            }
        }
    }

    void aUniversalCouplingFollowsCardan() {
        const Vec3 bent = turned(zAxis, 35) * xAxis;
        const auto draw = [](Sketch& sketch) {
            sketch.join("frame", "in");
            sketch.join("frame", "out");
            sketch.join("in", "out", JointKind::Universal, Ray{Vec3(0), yAxis}).across = zAxis;
        };
        Run run(frame() + spindle("in", xAxis * -30.0, xAxis, "'drive':{'rpm':60}") + spindle("out", bent * 20.0, bent),
                draw, inTheAir);
        QCOMPARE(countFreedoms(run.model.layout(), run.structure), 1);
        for (double time = 0.03; time < 2; time += 0.09) {
            const double angle = 2 * pi * time;
            const double expected = std::atan2(std::sin(angle), std::cos(angle) * bent.x);
            COMPARE_NEAR(std::remainder(toRadians(run.to(time)["out"].angle) - expected, 2 * pi), 0, 1e-6);
        }
    }

    void aBallJointedLinkCouplesCranksOnCrossedAxes() {
        const Vec3 near(10, 0, 0);
        const Vec3 far(80, 0, 30);
        const auto draw = [&](Sketch& sketch) {
            sketch.join("frame", "crank");
            sketch.join("frame", "rocker");
            sketch.join("crank", "link", JointKind::Ball, Ray{near});
            sketch.join("rocker", "link", JointKind::Ball, Ray{far});
        };
        Run run(frame() + spindle("crank", Vec3(0), zAxis, "'drive':{'rpm':60}") +
                    spindle("rocker", {80, 0, 0}, yAxis) + spindle("link", (near + far) / 2.0, far - near),
                draw, inTheAir);
        QCOMPARE(countFreedoms(run.model.layout(), run.structure), 2); // The link also spins.
        for (double time = 0.1; time < 3; time += 0.1) {
            const Vec3 pin = turned(zAxis, 360 * time) * near;
            const Vec3 tip = Vec3(80, 0, 0) + turned(yAxis, run.to(time)["rocker"].angle.value) * Vec3(0, 0, 30);
            COMPARE_NEAR(glm::distance(pin, tip), glm::distance(near, far), 1e-3);
        }
    }

    void aFrictionPinHoldsUpToItsTorque() {
        const auto draw = [](Sketch& sketch) { sketch.join("frame", "arm").drag = NewtonMetres(0.01); };
        const SimulationSettings settings{.contacts = false, .jointFriction = 1e-9};
        COMPARE_NEAR(
            Run(frame() + create("arm", "gear.57", {}, "'load_torque':0.009"), draw, settings).to(2)["arm"].angle.value,
            0, 0.01);
        COMPARE_NEAR(Run(frame() + create("arm", "gear.57", {}, "'drive':{'rpm':30}"), draw, settings)
                         .to(1)["arm"]
                         .driveTorque.value,
                     0.01, 1e-6);
    }

    void aShockAbsorberSettlesUnderItsLoad() {
        const auto draw = [](Sketch& sketch) { sketch.join("frame", "load", JointKind::Slider).stiffness = 2; };
        Run run(frame() + spindle("load", Vec3(0), zAxis, "'extra_mass':1000"), draw, inTheAir);
        COMPARE_NEAR(run.to(3).point("load").z, -run.model["load"].mass().mass.value * 9.81e-3 / 2, 0.02);
        QVERIFY(run.simulation.asleep());
    }
};

TRUNNION_SUITE(JointsTest);

} // namespace trunnion::test

#include "joints_test.moc"
