#pragma once

#include "core/model/environment.h"

namespace trunnion {

/// Refuses changes that no edit could have made, such as a part in a group that is gone, or a submodel in itself.
Result<> checkConsistency(const ChangeSet& changes, const Environment& environment);

/// Refuses submodels that enlarge each other so many times over that no number could hold the result.
Result<> checkScales(const Environment& environment);

} // namespace trunnion
