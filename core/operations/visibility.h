#pragma once

#include "core/operations/edit.h"

namespace trunnion {

/// Hides the nodes, and leaves nothing selected.
Result<Edit> hideNodes(const Bench& bench, const NodeIds& ids);

/// Shows the nodes, and hides all else in the scope.
Result<Edit> isolateNodes(const Bench& bench, const NodeIds& ids);

/// Shows everything, in submodels too.
Result<Edit> showAll(const Bench& bench);

} // namespace trunnion
