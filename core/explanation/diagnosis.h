#pragma once

#include "core/assembly/problems.h"

namespace trunnion {

/// All that findProblems() finds, and the mechanism's locks in their place among them.
std::vector<Problem> diagnose(const Layout& layout, const Structure& structure, const std::stop_token& stop = {});

} // namespace trunnion
