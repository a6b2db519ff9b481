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

    /// The equations of a bearing: two across the axis, two of tilt, then one against sliding or turning.
    struct Pin {
        Vec3 onFirst{0};
        Vec3 onSecond{0};
        Vec3 axis = zAxis;
        JointKind kind = JointKind::Hinge;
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
        const double angle = std::sqrt(glm::dot(turn, turn) + 1e-300);
        const Vec2 half = cosineAndSine(angle / 2);
        const Quat rotation = Quat(half.x, turn * (half.y / angle)) * from.rotation;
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
    static Matrix<size> massMatrix(const Inertia& inertia) {
        Matrix<size> matrix = Matrix<size>::Zero();
        matrix.diagonal().head<3>().setConstant(inertia.mass);
        matrix.bottomRightCorner<3, 3>() = Eigen::Map<const Matrix<3>>(&inertia.angular[0][0]);
        return matrix;
    }
    /// The mean momentum of a body that keeps a velocity for `time`, turning its inertia with it.
    static Velocity momentum(const Inertia& inertia, const Velocity& velocity, double time = 0) {
        const Vec3 turn = angular(velocity) * time;
        const Vec3 start = inertia.angular * angular(velocity);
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

    static Pin pinOf(const SharedAxis& shared, JointKind kind) {
        return {shared.onFirst, shared.onSecond, shared.axis, kind, basisAbout(shared.axis)};
    }
    static std::size_t rowCount(const Pin& pin) { return pin.kind == JointKind::Cylindrical ? 4 : 5; }

    static void linearise(Pin& pin, const Place& first, const Place& second, Row<size>* rows) {
        pin.basis = basisAbout(first.arm(pin.axis));
        const Vec3 b = second.arm(pin.onSecond);
        const Vec3 a = pin.kind == JointKind::Hinge ? first.arm(pin.onFirst) : second.position + b - first.position;
        for (int i = 0; i < 2; ++i) {
            rows[i] = {-push(a, pin.basis[i]), push(b, pin.basis[i])};
            rows[2 + i] = Row<size>::opposed(joined(Vec3(0), pin.basis[i] * angularLever));
        }
        if (pin.kind == JointKind::Hinge)
            rows[4] = {-push(a, pin.basis[2]), push(b, pin.basis[2])};
        else if (pin.kind == JointKind::Slider)
            rows[4] = Row<size>::opposed(joined(Vec3(0), pin.basis[2] * angularLever));
    }
    static void measure(const Pin& pin, const Place& first, const Place& second, double* gaps) {
        const Vec3 axis = first.arm(pin.axis);
        const Vec3 tilt = glm::cross(axis, second.arm(pin.axis)) * angularLever;
        Vec3 gap = offset(pin, first, second);
        if (pin.kind != JointKind::Hinge)
            gap -= axis * glm::dot(gap, axis);
        for (int i = 0; i < 2; ++i) {
            gaps[i] = glm::dot(gap, pin.basis[i]);
            gaps[2 + i] = glm::dot(tilt, pin.basis[i]);
        }
        if (pin.kind == JointKind::Hinge)
            gaps[4] = glm::dot(gap, pin.basis[2]);
        else if (pin.kind == JointKind::Slider)
            gaps[4] = wrapped(angle(first, second, pin.axis), 2 * pi) * angularLever;
    }

    static double slide(const Pin& pin, const Place& first, const Place& second) {
        return glm::dot(offset(pin, first, second), first.arm(pin.axis));
    }
    static Row<size> slideRow(const Pin& pin, const Place& first, const Place& second) {
        const Vec3 point = second.position + second.arm(pin.onSecond);
        const Vec3 axis = first.arm(pin.axis);
        return {-forceAt(first, point, axis), forceAt(second, point, axis)};
    }

    /// A force along the common tangent at the pitch point.
    static Row<size> meshRow(const Gearing& gearing, const Pin& pin, const Place& first, const Place& second) {
        const Vec3 axis = first.arm(pin.axis);
        Vec3 line = offset(pin, first, second);
        line -= axis * glm::dot(line, axis);
        const double radii = gearing.firstRadius + gearing.secondRadius;
        const Vec3 point = first.position + first.arm(pin.onFirst) + line * (gearing.firstRadius / radii);
        const Vec3 tangent = glm::cross(axis, line) * (radii / glm::dot(line, line));
        return {-forceAt(first, point, tangent), forceAt(second, point, tangent)};
    }
    /// How far the pitch circles have slipped. Each rolls by the angle through which it sees the line of centres turn,
    /// which holds on any carrier.
    static double meshGap(const Gearing& gearing, const Pin& pin, const Vec3& startLine, const Place& first,
                          const Place& second) {
        const Vec3 line = offset(pin, first, second);
        const Vec3 startSide = glm::cross(pin.axis, startLine);
        const auto seenFrom = [&](const Place& place) {
            const Vec3 local = line * place.axes;
            return std::atan2(glm::dot(local, startSide), glm::dot(local, startLine));
        };
        return wrapped(gearing.firstRadius * seenFrom(first) + gearing.secondRadius * seenFrom(second),
                       gearing.toothPitch);
    }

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
    static Velocity joined(const Vec3& a, const Vec3& b) { return {a.x, a.y, a.z, b.x, b.y, b.z}; }
    static Velocity push(const Vec3& arm, const Vec3& force) { return joined(force, glm::cross(arm, force)); }
    static Vec3 offset(const Pin& pin, const Place& first, const Place& second) {
        return second.position - first.position + second.arm(pin.onSecond) - first.arm(pin.onFirst);
    }
};

} // namespace trunnion::solver
