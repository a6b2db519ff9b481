#include "core/simulation/scene.h"

#include "core/geometry/land.h"
#include "core/solver/actuators.h"
#include "core/solver/meshing.h"
#include "core/solver/tethers.h"

namespace trunnion::solver {
namespace {

/// With only motion to show, a drive stalls only against a lock or a stop.
constexpr double ampleTorque = 20;

constexpr double steadying = 1e6;

/// With no weight and no floor, the heaviest body of each loose assembly stands for its frame. It does not turn, and
/// if the assembly is driven it does not move.
void steadyFrames(Mechanism& mechanism) {
    const Mechanism jointed{mechanism.bodies, mechanism.bearings};
    const std::vector<BodyIds> assemblies = jointed.islands();
    const std::vector<Mechanism> pieces = jointed.split(assemblies);
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        if (pieces[index].isHeldByGround())
            continue;
        RigidBody& frame = mechanism.bodies[std::ranges::max(pieces[index].bodies, {}, &RigidBody::mass).id];
        frame.inertia *= steadying;
        if (std::ranges::any_of(mechanism.actuators, [&](const Actuator& actuator) {
                return std::ranges::binary_search(assemblies[index], actuator.bodies.second);
            }))
            frame.mass *= steadying;
    }
}

void keepOnlyMotion(Mechanism& mechanism) {
    steadyFrames(mechanism);
    mechanism.gravity = Vec3(0);
    std::erase_if(mechanism.tethers, std::mem_fn(&Tether::stretches));
    std::erase_if(mechanism.actuators, [](const Actuator& actuator) { return !actuator.drive; });
    for (Bearing& bearing : mechanism.bearings)
        bearing.stiffness = 0;
    for (Actuator& actuator : mechanism.actuators) {
        const Drive& drive = *actuator.drive;
        actuator.load = actuator.brake = 0;
        actuator.drive = Drive{drive, drive.kind == Drive::Kind::Servo ? drive.kind : Drive::Kind::Ideal,
                               std::max(drive.torque, ampleTorque)};
    }
}

void warnIfBuried(Scene& scene, const Land& land) {
    for (const PartIndex part : scene.layout.all())
        if (const Box& box = scene.layout[part].bounds;
            scene.bodyOfSlot[slot(part)] != ground && box.max.z < land.footingAt(box.centre()).height) {
            scene.events.push_back(
                {.text = Text::tr("%1 starts under the ground. Use Put Model on Map first.").arg(scene.labelOf(part)),
                 .parts = {part}});
            return;
        }
}

void applySettings(Scene& scene, const SimulationSettings& settings) {
    Mechanism& whole = scene.whole;
    if (settings.motionOnly) {
        keepOnlyMotion(whole);
        return;
    }
    for (std::vector<Gearing>* gearings : {&whole.gearings, &whole.idleGearings})
        for (Gearing& gearing : *gearings)
            setLosses(gearing, settings.jointFriction, settings.gearEfficiency);
    if (settings.land) {
        whole.gravity.z = -settings.land->gravity;
        warnIfBuried(scene, *settings.land);
    }
}

} // namespace

Scene sceneOf(const Layout& layout, const Structure& structure, const SimulationSettings& settings) {
    CompiledModel model = compile(layout, structure);
    addTethers(model, structure);
    Scene scene{layout};
    for (const PartIndex part : addActuators(model, layout, structure))
        scene.events.push_back(
            {.text = Text::tr("%1 has nothing to turn against: it needs a pivot or a bearing along its own Z axis.")
                         .arg(scene.labelOf(part)),
             .parts = {part}});
    for (const BodyIndex body : structure.bodyOfSlot)
        scene.bodyOfSlot.push_back(body == BodyIndex::None ? ground : model.idOf(body));
    scene.whole = std::move(model.mechanism);
    scene.states = scene.whole.atRest();
    scene.snapshot = {scene.states, std::vector<BearingLoad>(structure.joints.size()),
                      std::vector<double>(layout.slotCount())};
    for (const Tether& tether : scene.whole.tethers) {
        const double length = tether.route.length * metresPerMillimetre;
        const double tension = tether.stretches() ? tether.stiffness() * (length - tether.restLength()) : 0;
        scene.snapshot.tethers[tether.route.part] = {tether.pushes ? tension : std::max(0.0, tension), length,
                                                     tether.restLength() - length};
    }
    scene.partingTimes.assign(structure.joints.size(), infinity);
    for (const Gearing& gearing : scene.whole.gearings)
        scene.meshChanges.push_back({-infinity, gearing.gears});
    applySettings(scene, settings);
    return scene;
}

} // namespace trunnion::solver
