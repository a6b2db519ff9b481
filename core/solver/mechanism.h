#pragma once

#include "core/assembly/structure.h"

/// Everything in this namespace is in SI units. A body's own frame is the world's at the start, moved to its centre
/// of mass, so a vector fixed in a body is written as it stood at the start.
namespace trunnion::solver {

inline constexpr double metresPerMillimetre = 1e-3;
inline constexpr double radiansPerSecondPerRpm = pi / 30;

/// A position in Mechanism::bodies.
using BodyId = std::uint32_t;
using BodyIds = std::vector<BodyId>;
inline constexpr BodyId ground = 0;

struct BodyPair {
    BodyId first = ground;
    BodyId second = ground;
};

struct Range {
    double lowest = -infinity;
    double highest = infinity;

    [[nodiscard]] bool bounded() const { return lowest > -infinity || highest < infinity; }
    [[nodiscard]] bool contains(double value) const { return lowest <= value && value <= highest; }
};

struct RigidBody {
    BodyId id = ground; ///< In the whole mechanism.
    double mass = 0;
    Vec3 centre{0};
    Mat3 inertia{0};
    double radius = 0; ///< No point is farther from the centre.
};

struct BodyState {
    Vec3 position{0}; ///< Of the centre of mass.
    Quat rotation{1, 0, 0, 0};
    Vec3 turned{0}; ///< The integral of the spin in the body's own frame: its unwrapped angle about any axis.
    Vec3 velocity{0};
    Vec3 spin{0};
};
using BodyStates = std::vector<BodyState>;

/// An axis that two bodies share, through a point of each.
struct SharedAxis {
    BodyPair bodies;
    Vec3 axis = zAxis;
    Vec3 onFirst{0};
    Vec3 onSecond{0};
};

struct Bearing : SharedAxis {
    JointIndex joint{};
    JointKind kind = JointKind::Hinge;
    PartIndex pin{};
    double radius = 0;
    Range turn;  ///< From the start.
    Range slide; ///< From the start.
    Range reach;
};

/// Two gears whose pitch circles roll on each other. The points are their centres.
struct Gearing : SharedAxis {
    std::array<PartIndex, 2> gears{};
    double firstRadius = 0;
    double secondRadius = 0;
    double toothPitch = 0;
    Range reach;          ///< How far the second can move along the axis and stay in mesh.
    std::size_t mesh = 0; ///< Its place in Structure::meshes.
};

/// Keeps opposite sides of a parallelogram parallel at its dead points, where the pins alone would not.
struct Guide {
    BodyPair bodies;
    Vec3 axis = zAxis;
    double angle = 0;
};

struct Drive {
    enum class Kind { Ideal, Motor, Servo };
    Kind kind = Kind::Ideal;
    double speed = 0;
    double torque = 0; ///< The most that it can supply.
    double angle = 0;  ///< A servo's.

    /// Whether it dictates its motion, as long as it has the strength.
    [[nodiscard]] bool prescribes() const { return kind != Kind::Motor; }
    /// How far it is meant to turn in `time`, starting at the angle `from`.
    [[nodiscard]] double advanceFrom(double from, double time) const {
        const double most = std::abs(speed) * time;
        return kind == Kind::Servo ? std::clamp(angle - from, -most, most) : speed * time;
    }
};

/// The torques on one part about its own Z axis. They act on the second body, against the first.
struct Actuator {
    BodyPair bodies;
    Vec3 axis = zAxis;
    PartIndex part{};
    std::optional<Drive> drive;
    double load = 0;
    double brake = 0;
};

/// A structure as the solvers need it: plain numbers, with no reference to the document.
struct Mechanism {
    std::vector<RigidBody> bodies{RigidBody{}}; ///< The ground comes first.
    std::vector<Bearing> bearings;
    std::vector<Gearing> gearings;
    std::vector<Guide> guides;
    std::vector<Actuator> actuators;
    Vec3 gravity{0, 0, -9.81};

    /// The sets of moving bodies that act on each other. The ground links none of them.
    [[nodiscard]] std::vector<BodyIds> islands() const;
    /// Each set of bodies as a mechanism of its own, with all that acts between them and on the ground.
    [[nodiscard]] std::vector<Mechanism> split(std::span<const BodyIds> sets) const;
    [[nodiscard]] Mechanism only(const BodyIds& ids) const { return std::move(split({&ids, 1}).front()); }

    /// With every body equally heavy and round, so that only geometry matters.
    [[nodiscard]] Mechanism evened() const;
    /// Whether bearings join every body to the ground, directly or not.
    [[nodiscard]] bool isHeldByGround() const;
    [[nodiscard]] BodyStates atRest() const;
    /// The states of this mechanism's bodies, out of those of the whole.
    [[nodiscard]] BodyStates pick(const BodyStates& ofWhole) const;
};

/// The rigid motion, in millimetres, that has taken a body from the start to `state`.
Pose motionOf(const RigidBody& body, const BodyState& state);

/// How far the second body has turned about `axis` relative to the first, not wrapped.
double angleBetween(const BodyState& first, const BodyState& second, const Vec3& axis);

/// From the first body's point to the second's, in the first body's frame.
Vec3 offsetOf(const SharedAxis& shared, const BodyStates& states);

} // namespace trunnion::solver
