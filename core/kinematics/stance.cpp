#include "core/kinematics/stance.h"

#include "core/solver/actuators.h"
#include "core/solver/mobility.h"
#include "core/solver/spatial_space.h"

namespace trunnion {

using namespace solver;

namespace {

void placeJoints(const Mechanism& mechanism, const BodyStates& states, const Structure& structure, Stance& stance) {
    for (const Bearing& bearing : mechanism.bearings) {
        const BodyState& first = states[bearing.bodies.first];
        Joint& joint = stance.joints[slot(bearing.joint)];
        joint.axis = {(first.position + first.rotation * bearing.onFirst) / metresPerMillimetre,
                      first.rotation * bearing.axis};
        joint.across = states[bearing.bodies.second].rotation * structure[bearing.joint].across;
    }
}

Stance stanceAtRest(const Mechanism& mechanism, const Structure& structure) {
    Stance stance{structure.joints};
    placeJoints(mechanism, mechanism.atRest(), structure, stance);
    return stance;
}

std::vector<DrivenPart> drivesOf(const CompiledModel& model) {
    std::vector<DrivenPart> drives;
    std::vector<BodyIndex> bodyOfId(model.mechanism.bodies.size(), BodyIndex::None);
    for (std::size_t body = 0; body < model.idOfBody.size(); ++body)
        bodyOfId[model.idOfBody[body]] = BodyIndex(body);
    for (const Actuator& actuator : model.mechanism.actuators)
        if (const BodyIndex against = bodyOfId[actuator.bodies.first];
            actuator.drive && !actuator.pushes && against != BodyIndex::None)
            drives.push_back({actuator.part, against, actuator.drive->speed < 0 ? -actuator.axis : actuator.axis});
    return drives;
}

bool hasLoops(const Mechanism& island) {
    return island.bearings.size() + (island.isHeldByGround() ? 1 : 2) > island.bodies.size();
}

} // namespace

Stance restingStance(const Layout& layout, const Structure& structure) {
    return stanceAtRest(compile(layout, structure).mechanism, structure);
}

Stance genericStance(const Layout& layout, const Structure& structure) {
    if (structure.joints.empty())
        return {};
    CompiledModel model = compile(layout, structure);
    Stance stance = stanceAtRest(model.mechanism, structure);
    for (const Mechanism& island : model.mechanism.split(model.mechanism.islands())) {
        if (!hasLoops(island))
            continue;
        const Mobility mobility = mobilityOf(island, island.atRest(), SpatialSpace{});
        placeJoints(island, mobility.states, structure, stance);
        stance.misfit = std::max(stance.misfit, mobility.misfit / metresPerMillimetre);
    }
    addActuators(model, layout, structure);
    stance.drives = drivesOf(model);
    return stance;
}

} // namespace trunnion
