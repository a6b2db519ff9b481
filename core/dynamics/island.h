#pragma once

#include "core/solver/contact.h"

namespace trunnion::solver {

struct BearingLoad {
    double force = 0;
    double torque = 0;
};

struct TetherLoad {
    double tension = 0;
    double length = 0;
    double slack = 0; ///< Negative where it is stretched.
};

/// The whole model at one instant. Each island writes its own share.
struct Snapshot {
    BodyStates bodies;                 ///< By id in the whole mechanism.
    std::vector<BearingLoad> bearings; ///< By JointIndex.
    std::vector<double> driveTorques;  ///< By PartIndex.
    std::map<PartIndex, double> wound; ///< Of clockwork.
    std::map<PartIndex, TetherLoad> tethers;
};

/// A spring from a point of a body to a place in the world.
struct Tug {
    BodyId body = ground;
    Vec3 point{0};
    Vec3 target{0};
};

/// A known force through a body's centre of mass, and a torque.
struct Push {
    BodyId body = ground;
    Vec3 force{0};
    Vec3 torque{0};
};

/// What acts on an island from outside during a step, in the island's own ids.
struct Surroundings {
    std::span<Contact> contacts;
    std::span<const Push> pushes;
    std::optional<Tug> tug;
};

struct DriveStatus {
    double angle = 0;
    double torque = 0;
    bool saturated = false;
    double wound = 1;
};

/// What a saturated drive is pushing against.
struct Obstacle {
    enum class Kind { Load, Lock, Part, Floor, Limit, Brake, Drive, Pawl, Worm };
    Kind kind = Kind::Load;
    PartIndices parts;
};

struct IslandOptions {
    double time = 0;
    double jointFriction = 0;
    bool collides = false;
    /// False takes every step in space, by the leapfrog: the path that the quicker ones are tested against.
    bool shortcuts = true;
    /// Nothing has inertia: each step is the least motion that the drives require.
    bool motionOnly = false;
    /// Gears have just engaged, at speeds that do not match.
    bool jolted = false;
};

/// Bodies that are solved together, stepping through time at a pace of their own.
class Island {
public:
    /// Chooses the cheapest space that the mechanism stays in. At time 0, ideal drives start at their speeds.
    static std::unique_ptr<Island> make(const Mechanism& mechanism, const BodyStates& states,
                                        const IslandOptions& options);
    virtual ~Island() = default;

    [[nodiscard]] virtual const Mechanism& mechanism() const = 0;
    /// The order must not switch the power.
    virtual void obey(std::size_t actuator, const DriveOrder& order) = 0;
    /// Tells the mechanism that it was cut from how far its clockwork has run, and how its cords are wound.
    virtual void handOver(Mechanism& origin) const = 0;

    /// How long it would like its next step to be.
    [[nodiscard]] virtual double plannedSpan() const = 0;
    /// Works out the next step. If that fails, it plans a shorter one and returns false.
    virtual bool attempt(double span, const Surroundings& surroundings) = 0;
    /// Writes where the last attempt ends, and its velocities, among the states of the whole.
    virtual void writeAttempt(BodyStates& ofWhole) const = 0;
    /// Makes the last attempt the present.
    virtual void commit() = 0;

    // These describe the step that was just committed.
    [[nodiscard]] virtual DriveStatus driveStatus(std::size_t actuator) const = 0;
    [[nodiscard]] virtual Obstacle obstacleOf(std::size_t actuator, const Surroundings& surroundings) const = 0;
    /// Nothing has moved for a while, and no drive is about to move it.
    [[nodiscard]] virtual bool isResting() const = 0;
    /// Even its shortest steps keep failing.
    [[nodiscard]] virtual bool isJammed() const = 0;

    /// A sample needs the steps on both sides of it, so this is one step behind the present.
    [[nodiscard]] virtual double readableUntil() const = 0;
    /// Whether the drives alone set the motion in that step, so that another island could go on from a sample of it.
    [[nodiscard]] virtual bool wasDriven() const = 0;
    /// Ends its life, so that its last step can be read in place of the one before.
    virtual void finish() = 0;
    /// Writes the state at a time within the last readable step. It has no effect on the motion.
    virtual void sample(double time, Snapshot& snapshot) = 0;
};

} // namespace trunnion::solver
