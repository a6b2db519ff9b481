#pragma once

#include "core/solver/row.h"

namespace trunnion::solver {

/// The geometry of bodies that may move in any way: six numbers a body, in the world's axes.
class SpatialSpace {
public:
    static constexpr int size = 6;
    using Velocity = Vector<size>;

    struct Place {
        Vec3 position{0};
        Quat rotation{1, 0, 0, 0};
        Vec3 turned{0};

        Mat3 axes = glm::mat3_cast(rotation); ///< The same rotation, which turns vectors sooner.

        [[nodiscard]] Vec3 arm(const Vec3& local) const { return axes * local; }
    };

    /// The equations of a bearing. Most kinds have two across the axis, two of tilt, then one against sliding or
    /// turning. A slot's first two are across it and along the pin. What swivels has three for its centre.
    struct Pin {
        Vec3 onFirst{0};
        Vec3 onSecond{0};
        Vec3 axis = zAxis;
        JointKind kind = JointKind::Hinge;
        Vec3 across = xAxis;
        double lead = 0;
        /// The directions in which gaps are measured. They stay as linearise() left them, however the pin spins.
        Mat3 basis{1};
    };

    struct Inertia {
        double mass = 0;
        Mat3 angular{0};
    };

    static Place placeOf(const BodyState& state) { return {state.position, state.rotation, state.turned}; }
    static Velocity velocityOf(const BodyState& state) { return joined(state.velocity, state.spin); }
    static BodyState stateOf(const RigidBody& /*body*/, const Place& place, const Velocity& velocity) {
        return {place.position, place.rotation, place.turned, linear(velocity), angular(velocity)};
    }

    static Place moved(const Place& from, const Velocity& velocity, double time) {
        const Vec3 turn = angular(velocity) * time;
        const Vec2 half = cosineAndSinc(glm::dot(turn, turn) / 4);
        const Quat rotation = Quat(half.x, turn * (half.y / 2)) * from.rotation;
        return {from.position + linear(velocity) * time, rotation * (1.5 - 0.5 * glm::dot(rotation, rotation)),
                from.turned + turn * from.axes};
    }
    /// Alters a velocity that lasts for `time`, so that the place it leads to shifts by `change` × `time`.
    static void correct(Velocity& velocity, const Velocity& change, double time) {
        velocity += change - joined(Vec3(0), glm::cross(angular(velocity), angular(change)) * (time / 2));
    }
    /// About how far a point within `radius` of the centre has gone, whole turns included.
    static double travel(const Place& from, const Place& to, double radius) {
        return glm::distance(from.position, to.position) + glm::distance(from.turned, to.turned) * radius;
    }
    static double linearSpeed(const Velocity& velocity) { return velocity.head<3>().norm(); }
    static double angularSpeed(const Velocity& velocity) { return velocity.tail<3>().norm(); }

    static Inertia inertiaOf(const RigidBody& body, const Place& place) {
        return {body.mass, place.axes * body.inertia * glm::transpose(place.axes)};
    }
    /// No more than the least principal moment, and at least a third of it.
    static double leastInertia(const RigidBody& body) {
        const Mat3 inverse = glm::inverse(body.inertia);
        return 1 / (inverse[0][0] + inverse[1][1] + inverse[2][2]);
    }
    static constexpr bool inertiaTurns = true;
    /// Into a matrix of zeros.
    static void writeMass(const Inertia& inertia, Matrix<size>& matrix) {
        matrix.diagonal().head<3>().setConstant(inertia.mass);
        matrix.bottomRightCorner<3, 3>() = Eigen::Map<const Matrix<3>>(&inertia.angular[0][0]);
    }
    /// The mean momentum of a body that keeps a velocity for `time`, turning its inertia with it.
    static Velocity momentum(const Inertia& inertia, const Velocity& velocity, double time = 0) {
        const Vec3 start = inertia.angular * angular(velocity);
        if (time == 0)
            return joined(linear(velocity) * inertia.mass, start);
        const Vec3 turn = angular(velocity) * time;
        const Vec3 swept = glm::cross(turn, start);
        return joined(linear(velocity) * inertia.mass, start + swept / 2.0 + glm::cross(turn, swept) * (1.0 / 6));
    }
    static Velocity gyroscopicForce(const Inertia& inertia, const Velocity& velocity) {
        return joined(Vec3(0), glm::cross(inertia.angular * angular(velocity), angular(velocity)));
    }

    /// A force through the centre of mass.
    static Velocity force(const Vec3& force) { return joined(force, Vec3(0)); }
    static Velocity wrench(const Vec3& force, const Vec3& torque) { return joined(force, torque); }
    static Velocity forceAt(const Place& place, const Vec3& point, const Vec3& force) {
        return push(point - place.position, force);
    }
    /// A torque about an axis that is fixed in the body.
    static Velocity torque(const Place& place, const Vec3& axis) { return joined(Vec3(0), place.arm(axis)); }
    /// How far the second body has turned relative to the first. Their `turned` supplies the whole turns.
    static double angle(const Place& first, const Place& second, const Vec3& axis) {
        const Quat relative = glm::conjugate(first.rotation) * second.rotation;
        const double within = 2 * std::atan2(glm::dot(Vec3(relative.x, relative.y, relative.z), axis), relative.w);
        const double roughly = glm::dot(second.turned - first.turned, axis);
        return roughly + wrapped(within - roughly, 2 * pi);
    }
    /// The momentum that a unit mass at a point of the body has from the body's spin alone.
    static Velocity swingResistance(const Place& place, const Vec3& local, const Velocity& velocity) {
        const Vec3 arm = place.arm(local);
        return joined(Vec3(0), glm::cross(arm, glm::cross(angular(velocity), arm)));
    }

    static Pin pinOf(const SharedAxis& shared) { return {shared.onFirst, shared.onSecond, shared.axis}; }
    static Pin pinOf(const Bearing& bearing) {
        return {bearing.onFirst, bearing.onSecond,        bearing.axis, bearing.kind, bearing.across,
                bearing.lead,    basisAbout(bearing.axis)};
    }
    static std::size_t rowCount(const Pin& pin) {
        using enum JointKind;
        return pin.kind == Ball ? 3 : pin.kind == Cylindrical || pin.kind == Slot || pin.kind == Universal ? 4 : 5;
    }
    /// The size of the force in a bearing, from those of its rows.
    static double forceIn(const Pin& pin, const double* forces) {
        const bool hasThrust = pin.kind == JointKind::Hinge || pin.kind == JointKind::Screw;
        const double third = swivels(pin) ? forces[2] : hasThrust ? forces[4] : 0;
        return std::sqrt(forces[0] * forces[0] + forces[1] * forces[1] + third * third);
    }

    static void linearise(Pin& pin, const Place& first, const Place& second, Row<size>* rows) {
        pin.basis = basisAbout(first.arm(pin.axis));
        Vec3 a = first.arm(pin.onFirst);
        Vec3 b = second.arm(pin.onSecond);
        const auto along = [&](const Vec3& direction) { return Row<size>{-push(a, direction), push(b, direction)}; };
        const auto about = [](const Vec3& lever) { return Row<size>::opposed(joined(Vec3(0), lever)); };
        if (swivels(pin)) {
            for (int i = 0; i < 3; ++i)
                rows[i] = along(pin.basis[i]);
            if (pin.kind == JointKind::Universal)
                rows[3] = about(glm::cross(second.arm(pin.across), pin.basis[2]) * angularLever);
            return;
        }
        const bool slot = pin.kind == JointKind::Slot;
        if (slot)
            b = first.position + a - second.position;
        else if (pin.kind != JointKind::Hinge)
            a = second.position + b - first.position;
        rows[0] = along(slot ? second.arm(glm::cross(pin.axis, pin.across)) : pin.basis[0]);
        rows[1] = along(slot ? second.arm(pin.axis) : pin.basis[1]);
        for (int i = 0; i < 2; ++i)
            rows[2 + i] = about(pin.basis[i] * angularLever);
        if (pin.kind == JointKind::Hinge)
            rows[4] = along(pin.basis[2]);
        else if (pin.kind == JointKind::Slider)
            rows[4] = about(pin.basis[2] * angularLever);
        else if (pin.kind == JointKind::Screw)
            rows[4] = along(pin.basis[2]) + about(pin.basis[2] * -pin.lead);
    }
    static void measure(const Pin& pin, const Place& first, const Place& second, double* gaps) {
        const Vec3 axis = first.arm(pin.axis);
        Vec3 gap = offset(pin, first, second);
        if (swivels(pin)) {
            for (int i = 0; i < 3; ++i)
                gaps[i] = glm::dot(gap, pin.basis[i]);
            if (pin.kind == JointKind::Universal)
                gaps[3] = glm::dot(axis, second.arm(pin.across)) * angularLever;
            return;
        }
        const Vec3 tilt = glm::cross(axis, second.arm(pin.axis)) * angularLever;
        if (pin.kind == JointKind::Hinge)
            gaps[4] = glm::dot(gap, pin.basis[2]);
        else if (pin.kind == JointKind::Slider)
            gaps[4] = wrapped(angle(first, second, pin.axis), 2 * pi) * angularLever;
        else if (pin.kind == JointKind::Screw)
            gaps[4] = glm::dot(gap, axis) - angle(first, second, pin.axis) * pin.lead;
        const bool slot = pin.kind == JointKind::Slot;
        if (pin.kind != JointKind::Hinge && !slot)
            gap -= axis * glm::dot(gap, axis);
        gaps[0] = glm::dot(gap, slot ? second.arm(glm::cross(pin.axis, pin.across)) : pin.basis[0]);
        gaps[1] = glm::dot(gap, slot ? second.arm(pin.axis) : pin.basis[1]);
        for (int i = 0; i < 2; ++i)
            gaps[2 + i] = glm::dot(tilt, pin.basis[i]);
    }

    static double slide(const Pin& pin, const Place& first, const Place& second) {
        return glm::dot(offset(pin, first, second), slideAxis(pin, first, second));
    }
    static Row<size> slideRow(const Pin& pin, const Place& first, const Place& second) {
        const Vec3 point = pin.kind == JointKind::Slot ? first.position + first.arm(pin.onFirst)
                                                       : second.position + second.arm(pin.onSecond);
        const Vec3 axis = slideAxis(pin, first, second);
        return {-forceAt(first, point, axis), forceAt(second, point, axis)};
    }

    /// The rate of a gearing's law.
    static Row<size> meshRow(const Gearing& gearing, const Gearing::Law& law, const Pin& pin, const Place& first,
                             const Place& second);
    /// How far its teeth have slipped.
    static double meshGap(const Gearing& gearing, const Pin& pin, const Place& first, const Place& second);

    /// A vector of the world as this space holds it.
    static Vec3 flat(const Vec3& vector) { return vector; }

    /// Two directions square to a unit vector, then the vector.
    static Mat3 basisAbout(const Vec3& axis) {
        const Vec3 across = glm::normalize(glm::cross(axis, std::abs(axis.x) < 0.6 ? xAxis : yAxis));
        return {across, glm::cross(axis, across), axis};
    }

private:
    static Vec3 linear(const Velocity& vector) { return {vector[0], vector[1], vector[2]}; }
    static Vec3 angular(const Velocity& vector) { return {vector[3], vector[4], vector[5]}; }
    static Velocity joined(const Vec3& a, const Vec3& b) {
        return packed<size>([&](int i) { return i < 3 ? a[i] : b[i - 3]; });
    }
    static Velocity push(const Vec3& arm, const Vec3& force) { return joined(force, glm::cross(arm, force)); }
    static bool swivels(const Pin& pin) { return pin.kind == JointKind::Ball || pin.kind == JointKind::Universal; }
    static Vec3 offset(const Pin& pin, const Place& first, const Place& second) {
        return second.position - first.position + second.arm(pin.onSecond) - first.arm(pin.onFirst);
    }
    static Vec3 slideAxis(const Pin& pin, const Place& first, const Place& second) {
        return pin.kind == JointKind::Slot ? -second.arm(pin.across) : first.arm(pin.axis);
    }
};

} // namespace trunnion::solver
