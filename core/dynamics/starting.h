#pragma once

#include "core/dynamics/stepper.h"

/// What an island works out before its first step.
namespace trunnion::solver {

/// Whether the drives that prescribe their motion leave the mechanism no freedom.
template <class Space>
bool isDetermined(Mechanism mechanism, const BodyStates& states, const Space& space, int freedoms) {
    int held = 0;
    for (const Actuator& actuator : mechanism.actuators) {
        if (!actuator.drive || !actuator.drive->prescribes())
            continue;
        ++held;
        if (actuator.pushes)
            mechanism.gearings.push_back({actuator,
                                          {},
                                          0,
                                          Gearing::Form::Direct,
                                          actuator.axis,
                                          offsetOf(actuator, states),
                                          {0, 0, actuator.axis}});
        else
            mechanism.guides.push_back(
                {actuator.bodies, actuator.axis,
                 angleBetween(states[actuator.bodies.first], states[actuator.bodies.second], actuator.axis)});
    }
    if (held < freedoms)
        return false;
    return freedoms == 0 || mobilityOf(mechanism, states, space).freedoms == 0;
}

/// Brings the drives to their speeds, and gears to their ratios, by impulses that keep a free model's momentum.
/// Each drive has the impulse that it could give in `time`, and the speed that it means to keep for `span`.
template <class Space>
void runUp(Stepper<Space>& stepper, Frame<Space>& start, double span, double time) {
    constexpr int N = Space::size;
    Linkage<Space>& linkage = stepper.linkage;
    for (std::size_t index = 0; index < start.targets.size(); ++index)
        if (const Actuator& actuator = linkage.mechanism().actuators[index];
            actuator.drive && actuator.drive->prescribes()) {
            const double most = actuator.drive->torque * time;
            const double speed = actuator.drive->advanceFrom(start.targets[index], span) / span;
            const Row<N> row = linkage.advanceRow(actuator, start.places);
            linkage.bounded.rows.push_back(
                {actuator.bodies, row, row.rate(actuator.bodies, start.velocities) - speed, {{-most, most}}});
        }
    for (TetherRows<Space>& tether : stepper.efforts.tethers)
        tether.addStartRows(linkage, start);
    linkage.linearise(start.places);
    linkage.factorise();
    linkage.measureRates(start.velocities);
    Vectors<N> change(start.velocities.size(), Vector<N>::Zero());
    linkage.solve(change);
    std::ranges::transform(start.velocities, change, start.velocities.begin(), std::plus());
}

} // namespace trunnion::solver
