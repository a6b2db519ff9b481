#pragma once

#include "core/assembly/structure.h"

#include <stop_token>

namespace trunnion {
struct SimulationSettings;
}

namespace trunnion::explanation {

struct JointLoad {
    JointIndex joint{};
    Newtons force; ///< The most that its pin carried.
    Seconds time;  ///< When.
};

/// Runs the model for `duration`, telling `progress` the share done. The most heavily loaded joint comes first.
std::vector<JointLoad> measureLoads(const Layout& layout, const Structure& structure,
                                    const SimulationSettings& settings, Seconds duration,
                                    const std::stop_token& stop = {}, const std::function<void(double)>& progress = {});

} // namespace trunnion::explanation
