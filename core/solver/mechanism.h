#pragma once

#include "core/assembly/routes.h"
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

inline Range inMetres(const Span& span) {
    return {span.from * metresPerMillimetre, span.to * metresPerMillimetre};
}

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
    Range slide; ///< From the start: along the axis, or of the pin along its slot.
    Range reach;
    Vec3 across = xAxis;  ///< Fixed in the second body: along a slot, or a universal's other pivot.
    double lead = 0;      ///< How far a screw advances in a radian.
    double drag = 0;      ///< The torque that it takes to turn, whatever its load.
    double stiffness = 0; ///< Of a spring along the axis.

    [[nodiscard]] bool swivels() const { return kind == JointKind::Ball || kind == JointKind::Universal; }
    [[nodiscard]] bool slides() const { return kind != JointKind::Hinge && !swivels(); }
};

/// Teeth, dogs or a belt that tie the turning of two bodies. The points are the wheels' centres, and the axis is the
/// first's. With each wheel's angle taken from what carries both axes, it holds
///
///     normal · (how far the second centre has moved from the first) − Σ lever × angle = offset
struct Gearing : SharedAxis {
    enum class Form {
        Parallel, ///< The line of centres carries the axes.
        Crossed,  ///< The common perpendicular does.
        Direct,   ///< The second body does: it is a rack, or the other half of a dog clutch.
    };
    /// The levers of parallel wheels are both about the first's axis.
    struct Law {
        double firstLever = 0;
        double secondLever = 0;
        Vec3 normal{0}; ///< As it stood at the start. It turns with the carrier.
    };

    std::array<PartIndex, 2> gears{};
    std::size_t mesh = 0; ///< Its place among the structure's meshes, or its idle ones.
    Form form = Form::Parallel;
    Vec3 secondAxis = zAxis;
    Vec3 line{0}; ///< From the first centre to the second, at the start.
    Law law;
    double offset = 0;
    double pitch = infinity; ///< A slip by this much looks like none.

    // How far each may slide along its axis, and both move apart or together, and stay in mesh.
    Range firstReach;
    Range secondReach;
    double depth = infinity;

    double leadAngle = 0;             ///< Of a worm, which is the first.
    double roughness = 1;             ///< How many times the model's friction a worm's flanks have.
    std::optional<double> efficiency; ///< Unless it is the model's.
    // The friction on the first wheel, as a share of the force on the teeth. A worm locks when the second is over 1.
    double lossWhenDriving = 0;
    double lossWhenDriven = 0;
};

/// Lets the second body turn right-handed only, but for what is left of a tooth.
struct Pawl {
    BodyPair bodies;
    Vec3 axis = zAxis;
    PartIndex part{};
    double pitch = 0;
    double backlash = 0;

    /// Where the last tooth to have passed stops it.
    [[nodiscard]] Range rangeAt(double angle) const {
        return {pitch * std::floor((angle + backlash) / pitch + 1e-3) - backlash};
    }
};

/// A cord, a spring or a rubber band.
struct Tether {
    Route route;    ///< At the start, and in millimetres.
    BodyIds bodies; ///< By stop.
    /// By stop: the angle that it wraps a pulley by, or that it has wound on to a drum since the start.
    std::vector<double> wraps;
    std::vector<std::size_t> sheaves; ///< The stops that are pulleys free to turn with it.
    bool pushes = false;

    [[nodiscard]] bool stretches() const { return route.kind != RouteKind::Cord; }
    [[nodiscard]] double restLength() const { return route.restLength * metresPerMillimetre; }
    [[nodiscard]] double stiffness() const { return route.stiffness.value / metresPerMillimetre; }
};

/// Keeps opposite sides of a parallelogram parallel at its dead points, where the pins alone would not.
struct Guide {
    BodyPair bodies;
    Vec3 axis = zAxis;
    double angle = 0;
};

/// What a drive has been told. That of a pushed part has metres and newtons for radians and newton-metres.
struct DriveOrder {
    double speed = 0;
    double angle = 0; ///< A servo's.
    bool powered = true;
    double offAt = infinity; ///< When its power is to be cut.
};

struct Drive : DriveOrder {
    enum class Kind { Ideal, Motor, Servo };
    Kind kind = Kind::Ideal;
    double torque = 0;         ///< The most that it can supply.
    std::vector<Vec2> curve;   ///< A motor's speeds and torques, unless they lie on a line.
    double winding = infinity; ///< How far clockwork turns before it has run down.
    double unwound = 0;

    void obey(const DriveOrder& order) { static_cast<DriveOrder&>(*this) = order; }
    [[nodiscard]] double wound() const { return std::max(0.0, 1 - unwound / winding); }
    /// The share of its torque that it has now.
    [[nodiscard]] double strength() const { return powered ? wound() : 0; }
    /// Whether it dictates its motion, as long as it has the strength.
    [[nodiscard]] bool prescribes() const { return powered && kind != Kind::Motor; }
    /// How far it is meant to turn in `time`, starting at the angle `from`.
    [[nodiscard]] double advanceFrom(double from, double time) const {
        const double most = powered ? std::abs(speed) * time : 0;
        return kind == Kind::Servo ? std::clamp(angle - from, -most, most) : std::copysign(most, speed);
    }
};

/// Tells a part's two possible actuators apart.
struct ActuatorKey {
    PartIndex part{};
    bool pushes = false;
    friend auto operator<=>(const ActuatorKey&, const ActuatorKey&) = default;
};

/// The torques on one part about its own axis, or the push along it. They act on the second body, against the first.
struct Actuator : SharedAxis {
    PartIndex part{};
    PartIndex owner{}; ///< The part itself, or the motor that it is in.
    bool pushes = false;
    std::optional<Drive> drive;
    double load = 0;
    double brake = 0;

    [[nodiscard]] ActuatorKey key() const { return {part, pushes}; }
};

/// A structure as the solvers need it: plain numbers, with no reference to the document.
struct Mechanism {
    std::vector<RigidBody> bodies{RigidBody{}}; ///< The ground comes first.
    std::vector<Bearing> bearings;
    std::vector<Gearing> gearings;
    std::vector<Gearing> idleGearings; ///< Out of mesh for now.
    std::vector<Guide> guides;
    std::vector<Pawl> pawls;
    std::vector<Actuator> actuators;
    std::vector<Tether> tethers;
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

/// The direction, in the first body's frame, in which that offset grows as the bearing slides.
Vec3 slideAxisOf(const Bearing& bearing, const BodyStates& states);

} // namespace trunnion::solver
