#pragma once

#include "core/snapping/cargo.h"
#include "core/snapping/planned_bolt.h"

namespace trunnion {

/// What the user has chosen for the ghost.
struct SnapSettings {
    Tightness tightness = Tightness::Hinge;
    Tightness setScrew = Tightness::Fixed;
    std::size_t alternative = 0; ///< Counts round the ways that the cargo could sit.
    Degrees turn;                ///< About the hole or rod, or about the vertical.
    int tips = 0;                ///< Each puts a free ghost on its next side or end, and turns a snapped one over.
    Millimetres gridStep = halfInch / 2;

    [[nodiscard]] bool turnedOver() const { return tips % 2 == 1; }
};

/// Where a ghost would go, and what would hold it there.
struct Placement {
    Pose motion;
    std::vector<PlannedBolt> bolts;
    std::optional<SocketRef> target;
    std::optional<Millimetres> grip; ///< For a cargo that is a bolt.
    Text description;
    std::optional<Text> fault; ///< Why it cannot go there.
    PartPoses shifted;         ///< Parts of the model that must move along or about their rod to mesh with it.
    Millimetres lift = 0;      ///< How far it and the target's assembly must rise to clear the floor.
};

/// The best place for the cargo where the ray points, within `slack` of it: on the sockets that accept it, else resting
/// on the surface. Its faults have been looked for.
Placement snapCargo(const Document& document, const Cargo& cargo, const Ray& ray, Millimetres slack,
                    const SnapSettings& settings);

enum class Scrutiny {
    Quick, ///< Looks at only the first few hundred parts of a big cargo.
    Whole,
};

/// Sets the fault of a placement that collides or goes through the floor, or the lift that avoids the floor.
void findFault(const Document& document, const Cargo& cargo, Placement& placement, Scrutiny scrutiny = Scrutiny::Quick);

/// Adds the placement's bolts, and lifts the target's assembly. The caller places the cargo, at liftedMotion().
void fasten(const Bench& bench, Workpiece& work, const Cargo& cargo, const Placement& placement);
Pose liftedMotion(const Placement& placement);

} // namespace trunnion
