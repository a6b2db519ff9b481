#pragma once

#include "core/contacts/collider.h"
#include "core/contacts/loose_world.h"
#include "core/simulation/machine.h"

namespace trunnion::solver {

/// Everything on one clock, for when anything may touch anything. Jointed bodies are one machine and loose ones are
/// Bullet's. A few loose bodies that the machine touches are adopted into it; the rest push back late.
class ContactWorld final : public Timeline {
public:
    ContactWorld(Scene& scene, Floor floor, const IslandOptions& options);

    [[nodiscard]] double readableUntil() const override;
    void step() override;
    void sample(double time) override;
    void obey(ActuatorKey key, const DriveOrder& order, double now) override;
    void setTug(const std::optional<Tug>& tug, double now) override;

private:
    struct Knot {
        double time = 0;
        BodyStates states;
    };

    /// Brings its clock to the present, from sleep or from long steps ahead, so that a control acts at once.
    void catchUp(double now);
    [[nodiscard]] double looseSpan() const;
    [[nodiscard]] double travelOf(const BodyState& state, BodyId body, double span) const;
    /// Finds the contacts of all that moves, waking what they touch.
    Contacts& findContacts(double span);
    /// Adopts and releases loose bodies. Returns whether there were any, in which case the machine is restarting.
    bool regroup(const Contacts& contacts, bool mayRelease);
    /// Shortens `span` until the machine's step succeeds. Returns false if a body went beyond its reach, now widened.
    bool attemptMachine(Island& island, Contacts& contacts, double& span);

    /// Whether the machine moves a loose body that it had no room to adopt. On the others it stands.
    [[nodiscard]] bool shoves(const Contact& contact) const;
    /// Turns the forces that it took to shove loose bodies into pushes for the machine's next steps.
    void feelShoves(const Contacts& contacts, double span);

    Scene& scene_;
    BodyIds jointed_;
    BodyIds members_; ///< The jointed and the adopted, in ascending order.
    Machine machine_;
    Collider collider_;
    LooseWorld loose_;
    double time_ = 0;
    std::size_t bearingCount_;
    std::optional<BodyId> tugged_;
    std::map<BodyId, double> adopted_; ///< When each was last touched.
    std::vector<Stride> strides_;
    std::vector<double> spares_; ///< By body.
    BodyStates attempted_;
    Contacts touches_; ///< The machine's share of the contacts, in its own ids.
    std::vector<Contact*> touchSources_;
    double looseWeight_ = 0;
    std::map<BodyId, Push> shoves_; ///< What each member feels of the loose bodies that it shoves.
    std::vector<Push> pushes_;      ///< The same, in the machine's own ids.
    std::array<Knot, 3> knots_;     ///< The last states, oldest first, for sampling loose bodies.
};

} // namespace trunnion::solver
