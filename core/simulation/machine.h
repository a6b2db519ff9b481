#pragma once

#include "core/simulation/stall_watch.h"

namespace trunnion::solver {

/// The life of an island: it is built, stepped and watched, and ended when it comes to rest or loses a joint. While it
/// sleeps there is no island at all, so nothing can creep.
class Machine final : public Timeline {
public:
    /// Only the `members` of the mechanism are moved.
    Machine(Scene& scene, Mechanism mechanism, BodyIds members, const IslandOptions& options);

    [[nodiscard]] double readableUntil() const override;
    /// A step with nothing to touch.
    void step() override;
    void sample(double time) override;
    void obey(ActuatorKey key, const DriveOrder& order, double now) override;
    void setTug(const std::optional<Tug>& tug, double now) override;

    /// Clears away an island that has ended, and builds the next if it is awake. Returns the one to step, if any.
    Island* prepare();
    /// What that island would like, unless the power is to be cut sooner.
    [[nodiscard]] double plannedSpan() const;
    /// Contacts and pushes are in the island's own ids. The scene's states must already hold the attempt if it
    /// collides.
    bool attempt(double span, std::span<Contact> contacts, std::span<const Push> pushes);
    void commit();

    /// Forgets the steps past `now`, if they would make a control act noticeably late. Returns whether it did.
    bool rewind(double now);
    /// Ends the island, so that the next is built with these members.
    void restart(BodyIds members, double now);
    /// The island's own id for a body of the whole; the ground's for one that is not a member.
    [[nodiscard]] BodyId ownIdOf(BodyId body) const;
    [[nodiscard]] const Mechanism& mechanism() const { return mechanism_; }

private:
    void wake(double now);
    void retire();
    void watchDrives();
    [[nodiscard]] double nextPowerCut() const;
    [[nodiscard]] bool isPowerCutDue() const { return options_.time >= powerCut_ - 1e-9; }
    [[nodiscard]] bool partsOrShifts(const BodyStates& states) const;

    // These wait until the present has reached the island's end, since until then its last steps may be forgotten.
    void cutPower();
    /// Takes out the bearings whose rods have left their holes.
    void dropPartedBearings(const BodyStates& states);
    /// Moves the gearings that have come out of mesh to the idle ones, and those that have come in back.
    void shiftGears(const BodyStates& states);
    void report(SimulationEventKind kind, Text text, PartIndices parts);

    Scene& scene_;
    Mechanism mechanism_;
    BodyIds members_;       ///< In ascending order.
    IslandOptions options_; ///< Its time follows the steps.
    std::unique_ptr<Island> island_;
    bool retired_ = false;
    bool awake_ = true;
    std::size_t stepsBetweenChecks_; ///< Of what can part or engage; 0 if nothing can.
    double powerCut_ = nextPowerCut();
    double span_ = 0;
    std::size_t steps_ = 0;
    std::optional<Tug> tug_; ///< By id in the whole.
    Surroundings surroundings_;
    std::map<ActuatorKey, StallWatch> watches_;
};

} // namespace trunnion::solver
