#pragma once

#include "core/operations/edit.h"

namespace trunnion {

/// Makes two parts one body, whatever their sockets say. Of groups and submodels, the parts that lie closest are taken.
Result<Edit> joinPair(const Bench& bench, const NodeIds& ids);

/// Takes two parts apart: pins, studs and teeth no longer hold between them, and neither is guessed to hold the other.
Result<Edit> freePair(const Bench& bench, const NodeIds& ids);

/// Forgets what these parts have been joined to and freed from.
Result<Edit> resetPairs(const Bench& bench, const NodeIds& ids);

} // namespace trunnion
