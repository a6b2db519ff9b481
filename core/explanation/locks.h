#pragma once

#include "core/explanation/analysis.h"

#include <stop_token>

namespace trunnion::explanation {

enum class LockCause {
    Grounded,
    Meshes,    ///< Gears that ask for different speeds, or whose mate is fixed.
    Tightness, ///< Bolts or set screws that would let it move if they were loose.
    Bracing,   ///< Bolts or rods that hold it however loose they are.
    FullReach, ///< Links that lie in line, with no length to spare.
};

/// Why a part cannot move.
struct Lock {
    PartIndex part{};
    LockCause cause = LockCause::Grounded;
    /// A smallest set that locks it: these, and the meshes.
    PartIndices fasteners;
    std::vector<GearMesh> meshes;
    std::vector<GearMesh> through; ///< Meshes that only pass the lock on to the part.
    PartIndices remedy;            ///< The fewest fasteners to loosen to free it, if that can.
    bool driven = false;

    /// The part, then its fasteners and the gears of its meshes.
    [[nodiscard]] PartIndices parts() const;
};

/// Nothing if the part's body can move in the joint that carries it, or is the frame of a loose assembly.
/// After a request to `stop`, this and findLocks() find nothing.
std::optional<Lock> lockOn(const Analysis& analysis, PartIndex part, const std::stop_token& stop = {});

/// The locks that a builder cannot have meant: on a driven part, on gears, and by a linkage's one tight bolt.
std::vector<Lock> findLocks(const Analysis& analysis, const std::stop_token& stop = {});

Text describe(const Layout& layout, const Lock& lock);

} // namespace trunnion::explanation
