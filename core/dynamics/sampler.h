#pragma once

#include "core/dynamics/bearing_friction.h"
#include "core/dynamics/efforts.h"
#include "core/dynamics/island.h"

namespace trunnion::solver {

/// Finds the state at a time inside a step: it interpolates, then closes the joints. In a driven step, which may be
/// long, it also works out the velocities and forces for that very pose, so they are as exact as at any step size.
template <class Space>
class Sampler {
public:
    static constexpr int N = Space::size;

    Sampler(const Mechanism& mechanism, const Space& space, double jointFriction)
        : linkage_(mechanism.evened(), space), friction_(jointFriction) {}

    /// The time lies in the history's `before` step.
    void sample(const History<Space>& history, double time, const Mechanism& mechanism, const Efforts<Space>& efforts,
                Snapshot& snapshot) {
        const Frame<Space>& step = history.before();
        const double share = step.span > 0 ? std::clamp(1 - (step.time - time) / step.span, 0.0, 1.0) : 1;
        interpolate(history, share);
        const bool driven = step.method == Method::Driven && !step.touched;
        held_.clear();
        for (std::size_t actuator = 0; actuator < efforts.drives.size(); ++actuator)
            if (const std::optional<Drive>& drive = efforts.drives[actuator];
                drive && drive->prescribes() && (driven || !efforts.isSaturated(actuator, step)))
                held_.push_back(actuator);
        linkage_.close(now_.places, driven ? drivenGap : closedGap, [&] { holdDrives(); });
        if (driven)
            findVelocities(history);
        findMotorTorques(efforts);
        if (driven)
            findForces(mechanism, efforts);
        write(mechanism, efforts, snapshot);
        writeTethers(history, share, efforts, snapshot);
    }

private:
    static constexpr double closedGap = 1e-8;
    static constexpr double drivenGap = 1e-10;

    static void blend(const std::vector<double>& from, const std::vector<double>& to, double share,
                      std::vector<double>& result) {
        result.resize(from.size());
        for (std::size_t i = 0; i < from.size(); ++i)
            result[i] = from[i] + (to[i] - from[i]) * share;
    }

    /// The velocity where one step hands over to the next.
    static Vector<N> between(const Frame<Space>& first, const Frame<Space>& second, BodyId body) {
        const double both = first.span + second.span;
        return first.velocities[body] +
               (second.velocities[body] - first.velocities[body]) * (both > 0 ? first.span / both : 0);
    }

    /// Along a cubic, or along a line if there may have been an impact, which a cubic would overshoot.
    void interpolate(const History<Space>& history, double s) {
        const Frame<Space>& earlier = history.earliest();
        const Frame<Space>& step = history.before();
        const Frame<Space>& later = history.last();
        const bool smooth = !step.touched && !later.touched;
        now_.places.resize(step.places.size());
        now_.velocities.resize(step.places.size());
        for (BodyId body = 0; body < step.places.size(); ++body) {
            const Vector<N>& mean = step.velocities[body];
            const Vector<N> start = between(earlier, step, body) - mean;
            const Vector<N> end = between(step, later, body) - mean;
            const Vector<N> bow = (start * (1 - s) - end * s) * (smooth ? 1 - s : 0);
            now_.places[body] = Space::moved(earlier.places[body], mean + bow, s * step.span);
            now_.velocities[body] =
                mean + start * ((1 - s) * (smooth ? 1 - 3 * s : 1)) + end * (s * (smooth ? 3 * s - 2 : 1));
        }
        blend(earlier.targets, step.targets, s, now_.targets);
        // A step's forces act at its start.
        blend(step.forces, later.forces, s, now_.forces);
        blend(step.efforts, later.efforts, s, now_.efforts);
        blend(step.drags, later.drags, s, now_.drags);
        now_.burden = later.burden;
    }

    void holdDrives() {
        for (const std::size_t index : held_) {
            const Actuator& actuator = linkage_.mechanism().actuators[index];
            linkage_.bounded.rows.push_back(
                {actuator.bodies, linkage_.advanceRow(actuator, now_.places),
                 wrapped(linkage_.advance(actuator, now_.places) - now_.targets[index], 2 * pi)});
        }
    }

    void findVelocities(const History<Space>& history) {
        const Frame<Space>& step = history.before();
        linkage_.bounded.rows.clear();
        holdDrives();
        linkage_.linearise(now_.places);
        linkage_.factorise();
        linkage_.measureRates(now_.velocities);
        for (std::size_t index = 0; index < held_.size(); ++index) {
            const std::size_t actuator = held_[index];
            BoundedRow<N>& row = linkage_.bounded.rows[index];
            const double advance = step.targets[actuator] - history.earliest().targets[actuator];
            row.error = step.span > 0 ? row.row.rate(row.bodies, now_.velocities) - advance / step.span : 0;
        }
        Vectors<N> change(now_.places.size(), Vector<N>::Zero());
        linkage_.solve(change);
        for (BodyId body = 1; body < change.size(); ++body)
            now_.velocities[body] += change[body];
        for (BoundedRow<N>& row : linkage_.bounded.rows)
            row.error = 0;
    }

    void findMotorTorques(const Efforts<Space>& efforts) {
        for (std::size_t index = 0; index < efforts.drives.size(); ++index)
            if (const std::optional<Drive>& drive = efforts.drives[index];
                drive && !drive->prescribes() && drive->speed != 0 && drive->curve.empty()) {
                const Actuator& actuator = linkage_.mechanism().actuators[index];
                const double speed = linkage_.advanceRow(actuator, now_.places).rate(actuator.bodies, now_.velocities);
                now_.efforts[efforts.effortOfDrive(index)] =
                    drive->torque * drive->strength() * (drive->speed - speed) / std::abs(drive->speed);
            }
    }

    /// Those that keep the joints from curving open, as they would at constant velocities.
    Vectors<N> accelerations() {
        double fastest = 1e-3;
        for (const Vector<N>& velocity : now_.velocities)
            fastest = std::max(fastest, Space::angularSpeed(velocity));
        const double moment = 2e-3 / fastest;
        std::vector<double> curvatures(linkage_.rowCount(), 0);
        auto places = now_.places;
        for (const int side : {-1, 0, 1}) {
            for (BodyId body = 1; body < places.size(); ++body)
                places[body] = Space::moved(now_.places[body], now_.velocities[body], side * moment);
            linkage_.measure(places, (side == 0 ? -2 : 1) / (moment * moment));
            std::ranges::transform(curvatures, linkage_.errors, curvatures.begin(), std::plus());
        }
        linkage_.errors = curvatures;
        Vectors<N> result(places.size(), Vector<N>::Zero());
        linkage_.solve(result);
        return result;
    }

    /// What the joints and the held drives must balance, friction aside.
    Vectors<N> unbalancedForces(const Mechanism& mechanism, const Efforts<Space>& efforts) {
        Vectors<N> forces = accelerations();
        for (BodyId body = 1; body < forces.size(); ++body) {
            const auto inertia = linkage_.space().inertiaOf(mechanism.bodies[body], now_.places[body]);
            forces[body] =
                Space::gyroscopicForce(inertia, now_.velocities[body]) - Space::momentum(inertia, forces[body]);
        }
        addLoads(linkage_, mechanism, now_.places, 1, forces);
        for (std::size_t index = 0; index < efforts.list().size(); ++index) {
            const auto [kind, owner] = efforts.list()[index];
            if (kind == Effort::Kind::Brake || (kind == Effort::Kind::Drive && !efforts.drives[owner]->prescribes()))
                linkage_.advanceRow(mechanism.actuators[owner], now_.places)
                    .apply(mechanism.actuators[owner].bodies, now_.efforts[index], forces);
            else
                now_.efforts[index] = 0;
        }
        return forces;
    }

    void findForces(const Mechanism& mechanism, const Efforts<Space>& efforts) {
        const Vectors<N> unbalanced = unbalancedForces(mechanism, efforts);
        friction_.linearise(linkage_, now_.places);
        friction_.expect(linkage_, now_.velocities, now_.velocities);
        std::ranges::fill(linkage_.errors, 0);
        // Friction depends on the forces that it adds to.
        for (int turn = 0; turn < (friction_.exists() ? 3 : 1); ++turn) {
            Vectors<N> forces = unbalanced;
            friction_.weigh(linkage_, now_, 1);
            friction_.apply(linkage_, now_.velocities, forces);
            linkage_.solve(forces);
            now_.forces = linkage_.impulses;
        }
        friction_.record(linkage_, now_.velocities, 1, now_.drags);
        for (std::size_t row = 0; row < held_.size(); ++row) {
            const std::size_t actuator = held_[row];
            const double most = efforts.drives[actuator]->torque;
            now_.efforts[efforts.effortOfDrive(actuator)] = std::clamp(linkage_.bounded.rows[row].impulse, -most, most);
        }
    }

    /// Credits an actuator's torque to the bearing that it acts across, if there is one.
    static void addAcross(const Mechanism& mechanism, const Actuator& actuator, double torque, Snapshot& snapshot) {
        for (const Bearing& bearing : mechanism.bearings)
            if (std::minmax(bearing.bodies.first, bearing.bodies.second) ==
                std::minmax(actuator.bodies.first, actuator.bodies.second)) {
                const double sense = bearing.bodies.second == actuator.bodies.second ? 1 : -1;
                snapshot.bearings[slot(bearing.joint)].torque += sense * torque * glm::dot(bearing.axis, actuator.axis);
                return;
            }
    }

    void write(const Mechanism& mechanism, const Efforts<Space>& efforts, Snapshot& snapshot) const {
        for (BodyId body = 1; body < now_.places.size(); ++body)
            snapshot.bodies[mechanism.bodies[body].id] =
                linkage_.space().stateOf(mechanism.bodies[body], now_.places[body], now_.velocities[body]);
        const auto loadOf = [&](std::size_t bearing) -> BearingLoad& {
            return snapshot.bearings[slot(mechanism.bearings[bearing].joint)];
        };
        for (std::size_t bearing = 0; bearing < mechanism.bearings.size(); ++bearing)
            loadOf(bearing) = {bearingForce(linkage_, bearing, now_.forces), now_.drags[bearing]};
        for (const Actuator& actuator : mechanism.actuators)
            addAcross(mechanism, actuator, actuator.load, snapshot);
        for (std::size_t index = 0; index < efforts.list().size(); ++index) {
            const auto [kind, owner] = efforts.list()[index];
            const double effort = now_.efforts[index];
            if (kind == Effort::Kind::Limit)
                loadOf(owner).torque += effort;
            else if (kind == Effort::Kind::Stop || kind == Effort::Kind::Spring)
                loadOf(owner).force = std::hypot(loadOf(owner).force, effort);
            if ((kind != Effort::Kind::Drive && kind != Effort::Kind::Brake) || mechanism.actuators[owner].pushes)
                continue;
            const Actuator& actuator = mechanism.actuators[owner];
            addAcross(mechanism, actuator, effort, snapshot);
            if (kind == Effort::Kind::Drive)
                snapshot.driveTorques[slot(actuator.part)] = effort;
            if (kind == Effort::Kind::Drive && actuator.drive->winding < infinity)
                snapshot.wound[actuator.part] = efforts.drives[owner]->wound();
        }
    }

    void writeTethers(const History<Space>& history, double share, const Efforts<Space>& efforts,
                      Snapshot& snapshot) const {
        for (std::size_t index = 0; index < efforts.tethers.size(); ++index) {
            const Tether& tether = linkage_.mechanism().tethers[index];
            const TetherState& from = history.earliest().tethers[index];
            const TetherState& to = history.before().tethers[index];
            snapshot.tethers[tether.route.part] = {efforts.tethers[index].tension(linkage_, now_.efforts),
                                                   std::lerp(from.length, to.length, share),
                                                   tether.restLength() - std::lerp(from.taken, to.taken, share)};
        }
    }

    Linkage<Space> linkage_; ///< With even masses: only its geometry is used.
    BearingFriction<Space> friction_;
    Frame<Space> now_;
    std::vector<std::size_t> held_; ///< The actuators whose drives are exactly on their targets, one bounded row each.
};

} // namespace trunnion::solver
