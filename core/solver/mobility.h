#pragma once

#include "core/solver/mechanism.h"

namespace trunnion::solver {

struct Mobility {
    int freedoms = 0;       ///< A very slender frame may add a few. For an exact count there is countFreedoms().
    bool redundant = false; ///< Some of the joints' equations follow from the others.
    double misfit = 0;      ///< How far those disagree, when the parts were placed roughly.
    bool closed = true;     ///< The joints could be closed at all.
    BodyStates states;      ///< Where this was judged: with the joints closed, and moved off any dead point.
};

/// How freely a mechanism moves near `states`. A dead point adds no freedom, as it does to the rank right there.
template <class Space>
Mobility mobilityOf(const Mechanism& mechanism, const BodyStates& states, const Space& space);

} // namespace trunnion::solver
