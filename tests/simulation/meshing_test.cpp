#include "core/kinematics/kinematics.h"
#include "tests/simulation/rigs.h"

#include <random>

namespace trunnion::test {

/// Every kind of mesh, against its closed form.
class MeshingTest : public QObject {
    Q_OBJECT

    static constexpr double wormLead = 0.05; ///< The tangent of its lead angle.

    /// A one-start "worm" of 6 mm radius along X, over a 57-tooth "wheel" on Y.
    static Run wormDrive(const std::string& ofWorm, const std::string& ofWheel, const SimulationSettings& settings) {
        const Millimetres radius = 6 * wormLead * 57;
        const auto draw = [&](Sketch& sketch) {
            sketch.join("frame", "worm").pinRadius = 0;
            sketch.join("frame", "wheel").pinRadius = 0;
            sketch.mesh(MeshKind::Worm, {"worm", 1}, {"wheel", 57}, {0, 0, radius},
                        glm::normalize(Vec3(1, -wormLead, 0)));
        };
        return {frame() + create("worm", "gear.38", {{0, 0, radius + 6}, turned(yAxis, 90)}, ofWorm) +
                    spindle("wheel", Vec3(0), yAxis, ofWheel),
                draw, settings};
    }

    /// "left" and "right" in a "cage" on X, with two spiders between them.
    static Run differential(const std::string& ofCage, const std::string& ofLeft, const std::string& ofRight,
                            const SimulationSettings& settings) {
        const auto draw = [](Sketch& sketch) {
            sketch.join("frame", "cage");
            for (const char* part : {"left", "right", "up", "down"})
                sketch.join("cage", part);
            for (const auto& [side, x] : {std::pair("left", -8), {"right", 8}})
                for (const auto& [spider, z] : {std::pair("up", 16), {"down", -16}})
                    sketch.mesh(MeshKind::Bevel, {spider, 25}, {side, 50}, {x, 0, z}, yAxis);
        };
        return {frame() + spindle("cage", Vec3(0), xAxis, ofCage) + spindle("left", {-8, 0, 0}, xAxis, ofLeft) +
                    spindle("right", {8, 0, 0}, -xAxis, ofRight) + spindle("up", {0, 0, 16}, zAxis) +
                    spindle("down", {0, 0, -16}, -zAxis),
                draw, settings};
    }

    /// A "selector" shaft that meshes 1:3 where it stands, and 1:1 when it has slid on by 12 mm.
    static Run gearbox(const SimulationSettings& settings) {
        const auto draw = [](Sketch& sketch) {
            sketch.join("frame", "selector", JointKind::Cylindrical);
            sketch.join("frame", "output");
            for (const auto& [teeth, place] : {std::pair(38, 12.0), {19, 0.0}}) {
                GearMesh& mesh = sketch.mesh(MeshKind::Spur, {"selector", teeth}, {"output", 76 - teeth},
                                             {0, teeth / 3.0, 0}, zAxis);
                mesh.firstSide.reach = {place - 3, place + 3};
                mesh.secondSide.reach = {-place - 3, -place + 3};
            }
            sketch.structure.idleMeshes = {sketch.structure.meshes.front()};
            sketch.structure.meshes.erase(sketch.structure.meshes.begin());
        };
        return {frame() + spindle("selector", Vec3(0), xAxis, "'drive':{'rpm':600},'push':{'distance':0}") +
                    create("output", "gear.57", {{0, 76 / 3.0, 0}, turned(yAxis, 90)}),
                draw, settings};
    }

private Q_SLOTS:
    void wheelsOnAnyAxesKeepTheirRatioAndPassOnPower() {
        std::mt19937 random(8);
        std::uniform_real_distribution<double> any(-1, 1);
        const auto direction = [&] { return glm::normalize(Vec3(any(random), any(random), any(random))); };
        for (int trial = 0; trial < 40; ++trial) {
            // Two axes through any points; the teeth lie so that both move alike across them.
            const int teeth = 8 + trial;
            const std::array axes{Ray{direction() * 30.0, direction()}, Ray{direction() * 30.0, direction()}};
            const auto velocityOn = [](const Ray& axis) { return glm::cross(axis.direction, -axis.origin); };
            const Vec3 normal =
                glm::normalize(glm::cross(velocityOn(axes[0]) - velocityOn(axes[1]) * (teeth / 30.0), direction()));
            if (glm::length(glm::cross(axes[0].direction, axes[1].direction)) < 0.2 ||
                std::abs(glm::dot(normal, velocityOn(axes[0]))) < 3)
                continue;
            const auto draw = [&](Sketch& sketch) {
                sketch.join("frame", "in");
                sketch.join("frame", "out");
                sketch.mesh(MeshKind::Helical, {"in", teeth}, {"out", 30}, Vec3(0), normal);
            };
            Run run(frame() + spindle("in", axes[0].origin, axes[0].direction, "'drive':{'rpm':200}") +
                        spindle("out", axes[1].origin, axes[1].direction, "'load_torque':-0.3"),
                    draw, {.contacts = false, .jointFriction = 0, .shortcuts = trial % 2 == 0});
            QCOMPARE(countFreedoms(run.model.layout(), run.structure), 1);
            COMPARE_NEAR(run.to(3)["out"].angle.value, 3600 * teeth / 30.0, 1e-3);
            COMPARE_NEAR(run["in"].driveTorque.value, 0.3 * teeth / 30, 1e-5);
        }
    }

    void aPlanetaryGearFollowsWillis() {
        for (const Vec3& axis : {yAxis, zAxis}) {
            const Vec3 tangent = glm::cross(axis, xAxis);
            const auto draw = [&](Sketch& sketch) {
                for (const char* part : {"sun", "ring", "carrier"})
                    sketch.join("frame", part);
                for (const auto& [planet, side] : {std::pair("east", 1.0), {"west", -1.0}}) {
                    sketch.join("carrier", planet);
                    sketch.mesh(MeshKind::Spur, {"sun", 19}, {planet, 38}, xAxis * (side * 9.5), tangent);
                    sketch.mesh(MeshKind::Internal, {planet, 38}, {"ring", 95}, xAxis * (side * 47.5), tangent);
                }
            };
            Run run(frame() + spindle("sun", Vec3(0), axis, "'drive':{'rpm':600}") +
                        spindle("ring", Vec3(0), axis, "'drive':{'rpm':-60}") +
                        spindle("carrier", Vec3(0), axis, "'load_torque':-0.6") + spindle("east", xAxis * 28.5, axis) +
                        spindle("west", xAxis * -28.5, -axis),
                    draw, lossless);
            QCOMPARE(countFreedoms(run.model.layout(), run.structure), 2);
            COMPARE_NEAR(run.to(6)["carrier"].angle.value, 36 * (600 * 19 - 60 * 95) / 114.0, 1e-4);
            COMPARE_NEAR(run["sun"].driveTorque.value, 0.1, 1e-5);
            COMPARE_NEAR(run["ring"].driveTorque.value, 0.5, 1e-5);
        }
    }

    void aDifferentialSharesSpeedAndTorque() {
        Run held = differential("'drive':{'rpm':300}", "'drive':{'rpm':100},'against':'frame'",
                                "'load_torque':0.2,'against':'frame'", lossless);
        QCOMPARE(countFreedoms(held.model.layout(), held.structure), 2);
        COMPARE_NEAR(held.to(5)["right"].angle.value, -500 * 30, 1e-3);
        COMPARE_NEAR(held["cage"].driveTorque.value, 0.4, 1e-5);

        Run braked = differential("'drive':{'rpm':300}", "'brake_torque':0.01,'against':'frame'", "", inTheAir);
        for (const double time : {0.01, 0.5, 3.0})
            COMPARE_NEAR(braked.to(time)["left"].angle.value - braked["right"].angle.value, 2 * 1800 * time, 1e-3);
        COMPARE_NEAR(braked["right"].rpm.value, -600, 0.01);
    }

    void posingADifferentialKeepsItsSum() {
        Run run = differential("", "", "", lossless);
        Poser poser(run.model.layout(), run.structure, run.model.part("frame"));
        COMPARE_NEAR(poser.turn(JointIndex(1), Degrees(400)).value, 400, 1e-6);
        const PartPoses poses = poser.poses();
        const auto angleOf = [&](std::string_view name) {
            const auto moved = std::ranges::find(poses, run.model.part(name), &PartPose::part);
            const Pose motion = moved == poses.end() ? Pose{} : moved->pose * run.model[name].pose.inverse();
            return angleAbout(xAxis, yAxis, motion.direction(yAxis)).value;
        };
        COMPARE_NEAR(std::remainder(angleOf("left") - angleOf("cage"), 360), 40, 1e-6);
        COMPARE_NEAR(std::remainder(angleOf("left") + angleOf("right") - 2 * angleOf("cage"), 360), 0, 1e-6);
    }

    void aRackMovesOnePitchCircleATurnAndRunsOffItsPinion() {
        const auto draw = [](Sketch& sketch) {
            sketch.join("frame", "pinion");
            sketch.join("frame", "rack", JointKind::Slider);
            sketch.mesh(MeshKind::Rack, {"pinion", 11}, {"rack", 40}, {4, 0, 0}, zAxis).secondSide.reach = {-30, 30};
        };
        Run run(frame() + spindle("pinion", Vec3(0), -yAxis, "'drive':{'rpm':60}") +
                    spindle("rack", {4, 0, 0}, zAxis, "'extra_mass':1000"),
                draw, lossless);
        COMPARE_NEAR(run.to(1).point("rack").z, 2 * pi * 4, 1e-5);
        COMPARE_NEAR(run["pinion"].driveTorque.value, run.model["rack"].mass().mass.value * 9.81e-3 * 0.004, 1e-6);
        run.to(1.3);
        QCOMPARE(run.simulation.takeEvents().at(0).kind, SimulationEventKind::CameApart);
    }

    void aBeltOnASwingingArmKeepsEqualPulleysParallel() {
        for (const int teeth : {1000, 1001, 2500}) {
            const auto draw = [&](Sketch& sketch) {
                sketch.join("post", "arm");
                sketch.join("arm", "far");
                sketch.mesh(MeshKind::Belt, {"post", 1000}, {"far", teeth}, {0, 10, 0}, xAxis);
            };
            Run run(spindle("post", Vec3(0), zAxis, "'grounded':true") +
                        spindle("arm", Vec3(0), zAxis, "'drive':{'rpm':90}") + spindle("far", {80, 0, 0}, zAxis),
                    draw, lossless);
            COMPARE_NEAR(run.to(10)["far"].angle.value, 5400 * (1 - 1000.0 / teeth), 1e-4);
        }
    }

    void gearsLoseTheirShareWhicheverDrives() {
        for (const bool firstDrives : {true, false})
            for (const double friction : {0.0, 1e-9}) {
                const auto draw = [](Sketch& sketch) {
                    sketch.join("frame", "a");
                    sketch.join("frame", "b");
                    sketch.mesh(MeshKind::Spur, {"a", 20}, {"b", 20}, {10, 0, 0}, zAxis);
                };
                const std::array<std::string, 2> roles{"'load_torque':0.9", "'drive':{'rpm':60}"};
                Run run(frame() + spindle("a", Vec3(0), yAxis, roles[firstDrives]) +
                            spindle("b", {20, 0, 0}, yAxis, roles[!firstDrives]),
                        draw, {.contacts = false, .jointFriction = friction, .gearEfficiency = 0.9});
                COMPARE_NEAR(run.to(1)[firstDrives ? "a" : "b"].driveTorque.value, friction > 0 ? 1 : 0.9, 1e-4);
            }
    }

    void aWormLosesByItsLeadAngle() {
        const std::string drive = "'drive':{'rpm':570}";
        Run ideal = wormDrive(drive, "'load_torque':-0.57", lossless);
        COMPARE_NEAR(ideal.to(6)["wheel"].angle.value, -360, 1e-5);
        COMPARE_NEAR(ideal["worm"].driveTorque.value, -0.01, 1e-6);

        // Its thinnest of bearings adds a little.
        Run rubbing = wormDrive(drive, "'load_torque':0.57", inTheAir);
        const double efficiency = wormLead / std::tan(std::atan(wormLead) + std::atan(0.1 / std::cos(pi / 9)));
        COMPARE_NEAR(rubbing.to(1)["worm"].driveTorque.value, 0.01 / efficiency + 0.1 * 33.4 * 5e-4, 1e-4);
    }

    void aWormHoldsItsLoadOnlyWithFriction() {
        for (const double friction : {0.0, 0.02, 0.1}) {
            Run run =
                wormDrive("'drive':{'rpm':570}", "'load_torque':0.57", {.contacts = false, .jointFriction = friction});
            run.to(1).simulation.control({run.model.part("worm"), Rpm(570), {}, false});
            const double angle = run.to(1.5)["wheel"].angle.value;
            QCOMPARE(std::abs(run.to(2.5)["wheel"].angle.value - angle) < 1e-3, friction > wormLead);
            QCOMPARE(run.simulation.asleep(), friction > wormLead);
        }
        Run backwards = wormDrive("", "'drive':{'rpm':1,'max_torque':2}", inTheAir);
        COMPARE_NEAR(backwards.to(3)["wheel"].angle.value, 0, 0.1);
        QCOMPARE(backwards.simulation.takeEvents().at(0).parts.back(), backwards.model.part("worm"));
    }

    void aSelectorChangesGearWhileRunning() {
        for (const SimulationSettings& settings : {lossless, inTheAir, SimulationSettings{.motionOnly = true}}) {
            Run run = gearbox(settings);
            const PartIndex selector = run.model.part("selector");
            const PartIndex output = run.model.part("output");
            double time = 0;
            for (const auto& [distance, rpm] : {std::pair(0.0, -200), {12.0, -600}, {0.0, -200}}) {
                run.simulation.control(PushControl{selector, distance});
                COMPARE_NEAR(run.to(time += 1)["output"].rpm.value, rpm, 1e-3);
                COMPARE_NEAR(run.point("selector").x, distance, 1e-5);
                QVERIFY(run.simulation.areEngaged(selector, output));
                // The teeth lie between each other again.
                const int teeth = distance == 0 ? 19 : 38;
                COMPARE_NEAR(
                    std::remainder(run["selector"].angle.value * teeth + run["output"].angle.value * (76 - teeth), 360),
                    0, 1e-2);
                COMPARE_NEAR(run["selector"].angle.value, 3600 * time, time * 180 / 19);
            }
            run.simulation.control(PushControl{selector, 6});
            QVERIFY(!run.to(time + 1).simulation.areEngaged(selector, output));
        }
    }

    void dogsTakeUpTheDriveInPhase() {
        const auto draw = [](Sketch& sketch) {
            sketch.join("frame", "ring", JointKind::Cylindrical);
            sketch.join("frame", "gear");
            GearMesh& dogs = sketch.mesh(MeshKind::Dog, {"ring", 4}, {"gear", 4}, {5, 5, 0}, zAxis);
            dogs.firstSide.reach = {2, 8};
            dogs.phase = 0.25;
            std::swap(sketch.structure.meshes, sketch.structure.idleMeshes);
        };
        Run run(frame() + spindle("ring", Vec3(0), xAxis, "'drive':{'rpm':100},'push':{'distance':5}") +
                    spindle("gear", {10, 0, 0}, xAxis),
                draw, lossless);
        COMPARE_NEAR(run.to(0.02)["gear"].rpm.value, 0, 1e-6);
        COMPARE_NEAR(run.to(1)["gear"].rpm.value, 100, 1e-4);
        COMPARE_NEAR(std::remainder(run["gear"].angle.value - run["ring"].angle.value, 90), 22.5, 1e-4);
    }

    void aRatchetFallsBackToTheLastToothAndNoFurther() {
        const auto draw = [](Sketch& sketch) {
            const Joint& joint = sketch.join("frame", "wheel");
            sketch.structure.ratchets.push_back({joint.secondPart, joint.firstPart, 20, joint.axis, Degrees(3)});
        };
        Run run(frame() + create("wheel", "gear.57", {}, "'drive':{'rpm':10},'load_torque':-0.01"), draw, lossless);
        const PartIndex wheel = run.model.part("wheel");
        run.to(1).simulation.control({wheel, Rpm(10), {}, false});
        COMPARE_NEAR(run.to(2)["wheel"].angle.value, 51, 1e-3);
        run.simulation.control({wheel, Rpm(-10)});
        COMPARE_NEAR(run.to(3)["wheel"].angle.value, 51, 1e-3);
        QVERIFY(run.simulation.takeEvents().at(0).text.english().find("ratchet") != std::string::npos);

        Poser poser(run.model.layout(), run.structure, wheel);
        COMPARE_NEAR(poser.turn(JointIndex(0), Degrees(-90)).value, -3, 1e-3);
        COMPARE_NEAR(poser.turn(JointIndex(0), Degrees(90)).value, 90, 1e-6);
    }

    void motionOnlyRunsForHoursAndAnswersAtOnce() {
        Run run = differential("'drive':{'rpm':1,'stall_torque':1e-6}", "'drive':{'rpm':0},'against':'frame'",
                               "'load_torque':5", {.motionOnly = true});
        COMPARE_NEAR(run.to(43200)["right"].angle.value, -2 * 720 * 360, 1e-3);
        run.simulation.control({run.model.part("cage"), Rpm(-10)});
        COMPARE_NEAR(run.to(43206)["cage"].angle.value, 719 * 360, 1e-3);
    }
};

TRUNNION_SUITE(MeshingTest);

} // namespace trunnion::test

#include "meshing_test.moc"
