#pragma once

#include "core/base/progress.h"
#include "core/explanation/freedoms.h"

namespace trunnion::explanation {

/// Two parts that come to take up the same space. Travel is as a Mover counts it.
struct Clash {
    PartIndex moving{};
    PartIndex other{};
    double from = 0;  ///< Where they first touch.
    double until = 0; ///< The last step at which they still overlapped, that first time.
    Vec3 place{0};
};

struct SweptTravel {
    double back = 0;
    double forth = 0;
    bool goesRound = false;     ///< Nothing stopped it before all that it drives had made a whole turn.
    std::vector<Clash> clashes; ///< The nearest first.
};

/// Moves a freedom through all its travel, straight through whatever is in the way. Nothing if it was called off.
std::optional<SweptTravel> sweep(const Analysis& analysis, const Freedom& freedom, std::span<const Freedom> all,
                                 const Progress& progress = {});

} // namespace trunnion::explanation
