#pragma once

#include "core/scene/stage.h"

namespace trunnion {

/// What scripts and the visitor have changed for show, at one time of a run.
struct Staging {
    std::map<PartIndex, Look> looks;
    std::map<PartIndex, Pose> moved;
    std::size_t placings = 0; ///< How many of the visitor's placings of items it has taken in.
};

/// Frames share one for as long as nothing changes.
using StagingPtr = std::shared_ptr<const Staging>;

} // namespace trunnion
