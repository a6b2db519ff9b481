#pragma once

#include "core/solver/mechanism.h"

namespace trunnion::solver {

/// A guide for each pair of opposite sides of each parallelogram of bearings.
std::vector<Guide> guidesOf(const Mechanism& mechanism);

} // namespace trunnion::solver
