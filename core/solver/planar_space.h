#pragma once

#include "core/solver/row.h"

namespace trunnion::solver {

/// The geometry of bodies that are hinged to the ground and each other about parallel axes: three numbers a body.
/// It has the members of SpatialSpace, which explains them.
class PlanarSpace {
public:
    static constexpr int size = 3;
    using Velocity = Vector<size>;

    struct Place {
        Vec2 position{0};
        Vec2 heading{1, 0}; ///< The cosine and sine of the angle.
        double angle = 0;

        [[nodiscard]] Vec2 arm(const Vec2& local) const {
            return {heading.x * local.x - heading.y * local.y, heading.y * local.x + heading.x * local.y};
        }
    };

    struct Pin {
        Vec2 onFirst{0};
        Vec2 onSecond{0};
    };

    using Inertia = Velocity; ///< The diagonal of the mass matrix.

    explicit PlanarSpace(const Vec3& normal) : normal_(normal), across_(glm::normalize(glm::cross(zAxis, normal))) {}

    /// The space that a mechanism stays in, if there is one. Its weight must lie in the plane too, or the bearings
    /// would carry a thrust, and so a friction, that the plane knows nothing of.
    static std::optional<PlanarSpace> of(const Mechanism& mechanism);

    [[nodiscard]] Place placeOf(const BodyState& state) const {
        const double angle = glm::dot(state.turned, normal_);
        return {flat(state.position), {std::cos(angle), std::sin(angle)}, angle};
    }
    [[nodiscard]] Velocity velocityOf(const BodyState& state) const {
        const Vec2 velocity = flat(state.velocity);
        return {velocity.x, velocity.y, glm::dot(state.spin, normal_)};
    }
    [[nodiscard]] BodyState stateOf(const RigidBody& body, const Place& place, const Velocity& velocity) const {
        return {raised(place.position) + normal_ * glm::dot(body.centre, normal_), glm::angleAxis(place.angle, normal_),
                normal_ * place.angle, raised({velocity[0], velocity[1]}), normal_ * velocity[2]};
    }

    static Place moved(const Place& from, const Velocity& velocity, double time) {
        const double turn = velocity[2] * time;
        const Vec2 heading = from.arm(cosineAndSine(turn));
        return {from.position + Vec2(velocity[0], velocity[1]) * time,
                heading * (1.5 - 0.5 * glm::dot(heading, heading)), from.angle + turn};
    }
    static void correct(Velocity& velocity, const Velocity& change, double /*time*/) { velocity += change; }
    static double travel(const Place& from, const Place& to, double radius) {
        return glm::distance(from.position, to.position) + std::abs(to.angle - from.angle) * radius;
    }
    static double linearSpeed(const Velocity& velocity) { return velocity.head<2>().norm(); }
    static double angularSpeed(const Velocity& velocity) { return std::abs(velocity[2]); }

    [[nodiscard]] Inertia inertiaOf(const RigidBody& body, const Place& /*place*/) const {
        return {body.mass, body.mass, leastInertia(body)};
    }
    [[nodiscard]] double leastInertia(const RigidBody& body) const { return glm::dot(normal_, body.inertia * normal_); }
    static constexpr bool inertiaTurns = false;
    static void writeMass(const Inertia& inertia, Matrix<size>& matrix) { matrix.diagonal() = inertia; }
    static Velocity momentum(const Inertia& inertia, const Velocity& velocity, double /*time*/ = 0) {
        return inertia.cwiseProduct(velocity);
    }
    static Velocity gyroscopicForce(const Inertia& /*inertia*/, const Velocity& /*velocity*/) {
        return Velocity::Zero();
    }

    [[nodiscard]] Velocity force(const Vec3& force) const { return push(Vec2(0), flat(force)); }
    [[nodiscard]] Velocity wrench(const Vec3& force, const Vec3& torque) const {
        return this->force(force) + Velocity(0, 0, glm::dot(torque, normal_));
    }
    [[nodiscard]] Velocity forceAt(const Place& place, const Vec3& point, const Vec3& force) const {
        return push(flat(point) - place.position, flat(force));
    }
    [[nodiscard]] Velocity torque(const Place& /*place*/, const Vec3& axis) const {
        return {0, 0, glm::dot(axis, normal_)};
    }
    [[nodiscard]] double angle(const Place& first, const Place& second, const Vec3& axis) const {
        return (second.angle - first.angle) * glm::dot(axis, normal_);
    }
    static Velocity swingResistance(const Place& /*place*/, const Vec2& local, const Velocity& velocity) {
        return {0, 0, glm::dot(local, local) * velocity[2]};
    }

    [[nodiscard]] Pin pinOf(const SharedAxis& shared) const { return {flat(shared.onFirst), flat(shared.onSecond)}; }
    static double forceIn(const Pin& /*pin*/, const double* forces) {
        return std::sqrt(forces[0] * forces[0] + forces[1] * forces[1]);
    }
    static constexpr std::size_t rowCount(const Pin& /*pin*/) { return 2; }

    static void linearise(Pin& pin, const Place& first, const Place& second, Row<size>* rows) {
        const Vec2 a = first.arm(pin.onFirst);
        const Vec2 b = second.arm(pin.onSecond);
        rows[0] = {{-1, 0, a.y}, {1, 0, -b.y}};
        rows[1] = {{0, -1, -a.x}, {0, 1, b.x}};
    }
    static void measure(const Pin& pin, const Place& first, const Place& second, double* gaps) {
        const Vec2 gap = offset(pin, first, second);
        gaps[0] = gap.x;
        gaps[1] = gap.y;
    }

    // Nothing slides in a plane.
    static double slide(const Pin& /*pin*/, const Place& /*first*/, const Place& /*second*/) { return 0; }
    static Row<size> slideRow(const Pin& /*pin*/, const Place& /*first*/, const Place& /*second*/) { return {}; }

    static Row<size> meshRow(const Gearing& /*gearing*/, const Gearing::Law& law, const Pin& pin, const Place& first,
                             const Place& second) {
        const Vec2 line = offset(pin, first, second);
        const Vec2 tangent = Vec2(-line.y, line.x) * ((law.firstLever + law.secondLever) / glm::dot(line, line));
        return {Velocity(0, 0, -law.firstLever) - push(first.arm(pin.onFirst), tangent),
                Velocity(0, 0, -law.secondLever) + push(second.arm(pin.onSecond), tangent)};
    }
    [[nodiscard]] double meshGap(const Gearing& gearing, const Pin& pin, const Place& first,
                                 const Place& second) const {
        const Vec2 start = flat(gearing.line);
        const Vec2 line = offset(pin, first, second);
        const double across = start.x * line.y - start.y * line.x;
        const double along = glm::dot(start, line);
        // Most gears stand in a frame that never turns.
        const double swing = std::abs(across) < 1e-6 * along ? across / along : std::atan2(across, along);
        const Gearing::Law& law = gearing.law;
        return wrapped(law.firstLever * (swing - first.angle) + law.secondLever * (swing - second.angle),
                       std::max(gearing.pitch, 2 * pi * std::abs(law.firstLever + law.secondLever)));
    }

    [[nodiscard]] Vec2 flat(const Vec3& vector) const { return {glm::dot(vector, across_), glm::dot(vector, up_)}; }

private:
    [[nodiscard]] Vec3 raised(const Vec2& vector) const { return across_ * vector.x + up_ * vector.y; }
    static Velocity push(const Vec2& arm, const Vec2& force) {
        return {force.x, force.y, arm.x * force.y - arm.y * force.x};
    }
    static Vec2 offset(const Pin& pin, const Place& first, const Place& second) {
        return second.position - first.position + second.arm(pin.onSecond) - first.arm(pin.onFirst);
    }

    Vec3 normal_;
    Vec3 across_;
    Vec3 up_ = glm::cross(normal_, across_);
};

inline std::optional<PlanarSpace> PlanarSpace::of(const Mechanism& mechanism) {
    if (mechanism.bearings.empty())
        return std::nullopt;
    const Vec3 normal = mechanism.bearings.front().axis;
    const auto isNormal = [&](const auto& element) { return element.axis == normal || element.axis == -normal; };
    const auto isHinge = [&](const Bearing& bearing) { return bearing.kind == JointKind::Hinge && isNormal(bearing); };
    const auto isFlat = [&](const Gearing& gearing) {
        return gearing.form == Gearing::Form::Parallel && gearing.law.normal == Vec3(0) && gearing.offset == 0 &&
               isNormal(gearing);
    };
    if (std::abs(normal.z) > 1e-6 || !std::ranges::all_of(mechanism.bearings, isHinge) ||
        !std::ranges::all_of(mechanism.gearings, isFlat) || !mechanism.tethers.empty() ||
        std::ranges::any_of(mechanism.actuators, &Actuator::pushes) || !mechanism.isHeldByGround())
        return std::nullopt;
    return PlanarSpace(normal);
}

} // namespace trunnion::solver
