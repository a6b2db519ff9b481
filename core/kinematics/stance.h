#pragma once

#include "core/assembly/structure.h"

namespace trunnion {

struct DrivenPart {
    PartIndex part{};
    BodyIndex against{};
    Vec3 axis = zAxis; ///< It runs right-handed about this.
};

/// A mechanism as the solver takes it: axes made exactly parallel, and links of their true lengths.
struct Stance {
    std::vector<Joint> joints;      ///< By JointIndex.
    std::vector<DrivenPart> drives; ///< Those that have something to act against.
    Millimetres misfit = 0;         ///< How far redundant joints disagree.
};

/// Where the document has it.
Stance restingStance(const Layout& layout, const Structure& structure);

/// With its loops closed and moved a little way on, so that no dead point hides a motion or feigns one.
Stance genericStance(const Layout& layout, const Structure& structure);

} // namespace trunnion
