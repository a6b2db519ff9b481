#pragma once

#include "core/assembly/drives.h"
#include "core/assembly/routes.h"
#include "core/playback/couplings.h"
#include "core/playback/director.h"

#include <unordered_map>

namespace trunnion {

/// Names a part across edits, which may give it another slot. See PlacedPart::path().
using PartPath = Name<struct PartPathTag>;

/// Names a coupling across edits.
struct CouplingKey {
    PartPath owner;
    PartPath second;
    bool mesh = false;
};

/// A document as it stood at one moment, with all that follows from it. It never changes, so threads share it.
class Mechanism {
public:
    Mechanism() = default;
    /// Slow on a large model.
    Mechanism(Layout placed, const SimulationSettings& chosen, std::optional<script::ScriptRun> written);

    [[nodiscard]] PartPath pathOf(PartIndex part) const { return PartPath(layout[part].path()); }
    [[nodiscard]] std::optional<PartIndex> find(const PartPath& path) const;

    [[nodiscard]] CouplingKey keyOf(const Coupling& coupling) const;
    /// Its place in `couplings`. If it has been tightened into another coupling of the same owner, that one's.
    [[nodiscard]] std::optional<std::size_t> find(const CouplingKey& key) const;

    /// The part whose drive turns a coupling, or would if it had one.
    [[nodiscard]] PartIndex driverOf(const Coupling& coupling) const;

    [[nodiscard]] std::span<const Route> routes() const;

    /// What its builder has still to do before a run shows much; empty when there is nothing.
    [[nodiscard]] Text advice() const;

    Layout layout;
    SimulationSettings settings;
    std::optional<script::ScriptRun> scripts; ///< As they are before a run.
    Structure structure;
    std::vector<Coupling> couplings;
    std::vector<DriveSpec> driveSpecs;
    std::vector<DriveControl> drives; ///< As the document sets them, in the same order.
    std::vector<PushControl> pushes;  ///< Likewise.

private:
    std::unordered_map<PartPath, PartIndex> partOfPath_;
};

using MechanismPtr = std::shared_ptr<const Mechanism>;

} // namespace trunnion
