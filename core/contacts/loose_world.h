#pragma once

#include "core/solver/contact.h"

namespace trunnion::solver {

/// Bodies with no joints, such as a pile of parts, in Bullet's own dynamics world. All the other bodies push them but
/// are not pushed back.
class LooseWorld {
public:
    explicit LooseWorld(const Mechanism& mechanism);
    ~LooseWorld();

    /// Takes charge of a body, from this state on.
    void add(BodyId body, const BodyState& state);
    void remove(BodyId body);
    [[nodiscard]] bool holds(BodyId body) const;
    [[nodiscard]] bool isAwake(BodyId body) const;
    [[nodiscard]] const BodyIds& awake() const;

    /// Wakes the sleeping bodies that something moving touches, and returns whether there were any.
    bool wakeTouched(const Contacts& contacts, const BodyStates& states);

    /// Moves its bodies in `states` through one step, and sets the forces of their contacts. Of the other bodies it
    /// reads where they start, and the velocities that they have during the step.
    void step(double span, Contacts& contacts, BodyStates& states);

private:
    class World;
    std::unique_ptr<World> world_;
};

} // namespace trunnion::solver
