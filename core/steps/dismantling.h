#pragma once

#include "core/base/progress.h"
#include "core/steps/moves.h"

namespace trunnion::steps {

struct Fitment {
    Move move;
    Components bolts;                      ///< Those that the move brings the last part of.
    std::optional<ComponentIndex> cramped; ///< One of them that no order gives a straight way in.
};

/// The moves, as near to the order of the wishes as leaves each one supported and a way in for it. The model is taken
/// apart, which never shuts anything in, and the result is reversed. Nothing if it was stopped.
std::optional<std::vector<Fitment>> fitmentsOf(const Kit& kit, const Joinery& joinery, const Wishes& wishes,
                                               const Progress& progress);

} // namespace trunnion::steps
