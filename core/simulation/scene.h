#pragma once

#include "core/dynamics/island.h"
#include "core/simulation/simulation.h"

namespace trunnion::solver {

/// Two gears that slid into mesh, or out.
struct MeshChange {
    double time = 0;
    std::array<PartIndex, 2> gears{};
    bool engaged = true;
};

/// What all the parts of a running simulation share.
struct Scene {
    Layout layout;
    Mechanism whole; ///< As it was at the start.
    BodyIds bodyOfSlot;
    BodyStates states; ///< Where the steps have reached, which is a little ahead of the snapshot.
    Snapshot snapshot;
    std::vector<double> partingTimes;    ///< By JointIndex: when it came apart.
    std::vector<MeshChange> meshChanges; ///< Beginning with all that start in mesh.
    std::vector<SimulationEvent> events;

    [[nodiscard]] Text labelOf(PartIndex part) const { return layout[part].label(); }
};

/// A model at the start of its run.
Scene sceneOf(const Layout& layout, const Structure& structure, const SimulationSettings& settings);

/// Bodies that share a clock.
class Timeline {
public:
    virtual ~Timeline() = default;

    /// Infinite while it sleeps.
    [[nodiscard]] virtual double readableUntil() const = 0;
    /// To be called only when a time past readableUntil() is wanted. It may take several calls to get further.
    virtual void step() = 0;
    /// Writes its bodies into the scene's snapshot, for a time that the last step() was needed for.
    virtual void sample(double time) = 0;

    // These wake it, if they concern it.
    virtual void obey(ActuatorKey key, const DriveOrder& order, double now) = 0;
    virtual void setTug(const std::optional<Tug>& tug, double now) = 0;
};

} // namespace trunnion::solver
