#pragma once

#include "core/assembly/structure.h"

#include <stop_token>

namespace trunnion {

class Land;

struct SimulationSettings {
    bool contacts = true;
    double jointFriction = 0.1;
    /// False solves everything by the general method, which the quicker ones are tested against.
    bool shortcuts = true;
    std::shared_ptr<const Land> land; ///< In place of the flat floor, and with its own gravity.
    /// The share of the power that a mesh passes on, unless there is no friction. A worm's follows from its lead.
    double gearEfficiency = 1;
    /// Drives keep their speeds and all else follows, with no weight, inertia, friction or contacts: for long runs.
    bool motionOnly = false;

    /// From the properties of the document's settings node.
    static SimulationSettings from(const Properties& settings);
};

struct PartReading {
    Pose pose;
    Vec3 velocity{0};         ///< Of the part's origin, in mm/s.
    Vec3 angularVelocity{0};  ///< In the world, in rad/s.
    Degrees angle;            ///< Turned about its own Z axis since the start, not wrapped.
    Rpm rpm;                  ///< About its own Z axis.
    NewtonMetres driveTorque; ///< What its drive supplies about that axis.
    double wound = 1;         ///< The share of its clockwork's turns that is left.
};

/// The second body of a joint, relative to the first.
struct JointReading {
    Degrees angle;         ///< Carries on from Joint::angle, not wrapped.
    Millimetres slide = 0; ///< Since the start.
    Rpm rpm;
    double slideSpeed = 0; ///< In mm/s.
    Newtons force;         ///< The size of the force that the pin carries.
    NewtonMetres torque;   ///< About the axis, from drives, loads, brakes, limits and friction.
    Millimetres gap = 0;   ///< How far the joint has opened.
    bool engaged = true;   ///< False once a rod has slid out of its holes.
};

/// A cord, a spring or a rubber band.
struct RouteReading {
    Newtons tension;        ///< The greatest along it. Negative in a spring that pushes.
    Millimetres length = 0; ///< Of its route, without what is wound on drums.
    Millimetres slack = 0;  ///< How much longer than its route it is.
};

struct Energies {
    Joules kinetic;
    Joules potential; ///< Gained since the start, by weights and in springs.
};

/// A driven part, and what it has been told to do.
struct DriveControl {
    PartIndex part{};
    Rpm rpm;
    std::optional<Degrees> servoAngle;
    bool powered = true; ///< Otherwise it turns freely.
};

/// A part that is pushed along its own axis, as a selector is, and where it has been told to go.
struct PushControl {
    PartIndex part{};
    Millimetres distance = 0; ///< From where it started.
};

/// Drags a point of a part towards a place, as if by a damped spring.
struct Pull {
    PartIndex part{};
    Vec3 point{0};  ///< In the part's frame.
    Vec3 target{0}; ///< In the world.
};

enum class SimulationEventKind { Stalled, Resumed, CameApart, Engaged, RanDown, Warning };

/// Something that the user should be told.
struct SimulationEvent {
    SimulationEventKind kind = SimulationEventKind::Warning;
    Seconds time;
    Text text;
    PartIndices parts; ///< For a stall: the driven part, then the parts that stop it.
};

/// A running model. It keeps no reference to what it was built from, and may be built and used on any one thread.
/// It chooses its own steps: when and how often it is read never changes the motion. To reset, build another.
class Simulation {
public:
    Simulation(const Layout& layout, const Structure& structure, const SimulationSettings& settings);
    Simulation(Simulation&& other) noexcept;
    Simulation& operator=(Simulation&& other) noexcept;
    ~Simulation();

    /// Runs on to `time`; an earlier one is ignored. Once `stop` is requested it returns within a few steps, with
    /// time() telling how far it came.
    void advanceTo(Seconds time, const std::stop_token& stop = {});
    [[nodiscard]] Seconds time() const;

    /// Nothing moves, and nothing will until a control is worked.
    [[nodiscard]] bool asleep() const;
    /// The height of the floor; none when contacts are off.
    [[nodiscard]] std::optional<Millimetres> floor() const;

    /// Every part that is not grounded, always in the same order.
    [[nodiscard]] PartPoses poses() const;
    [[nodiscard]] PartReading read(PartIndex part) const;
    [[nodiscard]] JointReading read(JointIndex joint) const;
    /// All zero for a part that is no cord, spring or rubber band.
    [[nodiscard]] RouteReading readRoute(PartIndex flexible) const;
    /// Whether two parts are in mesh now.
    [[nodiscard]] bool areEngaged(PartIndex first, PartIndex second) const;
    [[nodiscard]] Energies energies() const;

    /// The events up to time() that have not been taken yet, oldest first.
    std::vector<SimulationEvent> takeEvents();

    // Controls take effect from the solver's next step, at most 0.1 s of simulated time later.
    [[nodiscard]] std::vector<DriveControl> drives() const;
    void control(const DriveControl& drive);
    [[nodiscard]] std::vector<PushControl> pushes() const;
    void control(const PushControl& push);
    /// Starts, moves or, given nothing, ends the pull.
    void pull(const std::optional<Pull>& pull);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace trunnion
