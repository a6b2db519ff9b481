#pragma once

#include "core/dynamics/stepper.h"

namespace trunnion::solver {

/// What a bounded row of the last step stands for.
template <class Space>
Obstacle obstacleBehind(const Stepper<Space>& stepper, std::size_t row, const Surroundings& surroundings) {
    const Mechanism& mechanism = stepper.linkage.mechanism();
    if (const auto index = stepper.outsideRows.contactOf(row)) {
        const Contact& contact = surroundings.contacts[*index];
        if (!contact.firstPart)
            return {Obstacle::Kind::Floor, {contact.secondPart}};
        return {Obstacle::Kind::Part, {contact.secondPart, *contact.firstPart}};
    }
    if (row >= stepper.efforts.list().size())
        return {};
    const auto [kind, owner] = stepper.efforts.list()[row];
    if (kind == Effort::Kind::Limit || kind == Effort::Kind::Stop)
        return {Obstacle::Kind::Limit, {mechanism.bearings[owner].pin}};
    if (kind == Effort::Kind::Pawl)
        return {Obstacle::Kind::Pawl, {mechanism.pawls[owner].part}};
    if (kind != Effort::Kind::Brake && kind != Effort::Kind::Drive)
        return {};
    return {kind == Effort::Kind::Brake ? Obstacle::Kind::Brake : Obstacle::Kind::Drive,
            {mechanism.actuators[owner].owner}};
}

/// A worm whose friction holds its wheel, which is straining to turn it.
template <class Space>
std::optional<PartIndex> lockedWorm(const Linkage<Space>& linkage, const Frame<Space>& frame, double torque) {
    std::size_t index = linkage.mechanism().bearings.size();
    for (const Gearing& gearing : linkage.mechanism().gearings) {
        const auto& tie = linkage.tie(index++);
        const double force = frame.forces[tie.firstRow];
        const auto rolling = Space::meshRow(gearing, {-gearing.law.firstLever}, tie.pin,
                                            frame.places[gearing.bodies.first], frame.places[gearing.bodies.second]);
        if (gearing.lossWhenDriven > 1 && force * rolling.rate(gearing.bodies, frame.velocities) < 0 &&
            std::abs(force * gearing.law.secondLever) > torque / 2)
            return gearing.gears.front();
    }
    return std::nullopt;
}

/// The rate that weights and loads give one of the bounded rows in a step.
template <class Space>
double rateFromLoads(const Linkage<Space>& linkage, const Frame<Space>& frame, std::size_t row) {
    Vectors<Space::size> change(linkage.bodyCount(), Vector<Space::size>::Zero());
    addLoads(linkage, linkage.mechanism(), frame.places, frame.kick, change);
    linkage.respond(change);
    return linkage.bounded.rows[row].rate(change);
}

/// What holds a drive back: the row that undoes most of the speed that its impulse would give it.
template <class Space>
Obstacle findObstacle(const Stepper<Space>& stepper, const Frame<Space>& frame, std::size_t actuator,
                      const Surroundings& surroundings) {
    // In a stall every bearing sticks, which would hide what lies beyond it.
    Linkage<Space> smooth = stepper.linkage;
    smooth.factorise(stepper.jointWeight(frame));
    const auto& bounded = smooth.bounded;
    const std::size_t own = stepper.efforts.effortOfDrive(actuator);
    const double push = bounded.mobility(own) * bounded.rows[own].impulse;
    // Friction may take nearly all of a drive's torque on the way, so it is enough to outweigh the loads.
    double greatest = std::clamp(-rateFromLoads(smooth, frame, own) / push, 0.01, 0.1);
    std::optional<std::size_t> culprit;
    for (std::size_t row = 0; row < bounded.rows.size(); ++row) {
        const double share = -bounded.response(own, row, smooth.matrix()) * bounded.rows[row].impulse / push;
        if (share > greatest) {
            greatest = share;
            culprit = row;
        }
    }
    if (culprit)
        return obstacleBehind(stepper, *culprit, surroundings);
    if (const auto worm = lockedWorm(stepper.linkage, frame, std::abs(frame.efforts[own])))
        return {Obstacle::Kind::Worm, {*worm}};
    double inertia = 0;
    for (const RigidBody& body : stepper.linkage.mechanism().bodies)
        inertia += body.mass * body.radius * body.radius;
    return {bounded.mobility(own) * inertia < 0.02 ? Obstacle::Kind::Lock : Obstacle::Kind::Load};
}

} // namespace trunnion::solver
