#pragma once

#include "core/operations/edit.h"

namespace trunnion {

/// Makes the bolts and bosses among `ids` pivots, or tight if they are all pivots. A bolt gets the length for its nuts.
Result<Edit> toggleJoints(const Bench& bench, const NodeIds& ids);

/// Grounds the parts and placed submodels among `ids`, or frees them if they are all grounded.
Result<Edit> toggleGrounded(const Bench& bench, const NodeIds& ids);

} // namespace trunnion
