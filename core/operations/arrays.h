#pragma once

#include "core/operations/edit.h"

namespace trunnion {

// In both arrays `count` includes the original, and all of them end up selected.

Result<Edit> linearArray(const Bench& bench, const NodeIds& ids, int count, const Vec3& step);

struct Row {
    int count = 3;
    Vec3 step{0};
};

/// The linear array that is most likely wanted: along the longest part that `ids` are bolted to, as far as it goes.
/// Parts that are bolted to nothing else go side by side.
Row likelyRow(const Bench& bench, const NodeIds& ids);

/// The last stands at `sweep` from the first; in a whole turn, they are evenly spaced.
Result<Edit> circularArray(const Bench& bench, const NodeIds& ids, int count, const Ray& axis, Degrees sweep);

/// Leaves out each added part that would stand just where its like does, such as a post that two bays share.
/// Refuses if that leaves none.
Result<Edit> withoutRepeats(const Bench& bench, Edit edit);

} // namespace trunnion
