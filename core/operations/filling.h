#pragma once

#include "core/operations/edit.h"

namespace trunnion {

enum class FillPattern {
    Every,
    Outermost, ///< Where two parts share a run of holes, only the two that are farthest apart.
};

/// Puts a tight bolt through each stack of aligned holes that has room for one, and lengthens the bolts that further
/// parts have been laid against. It looks at the holes of `ids`; for none, at all but those of wheels and gears.
/// `progress` is told the share done, and cancels by returning false.
Result<Edit> fillHoles(const Bench& bench, const NodeIds& ids, FillPattern pattern = FillPattern::Every,
                       const std::function<bool(double)>& progress = {});

} // namespace trunnion
