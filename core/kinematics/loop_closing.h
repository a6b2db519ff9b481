#pragma once

#include "core/kinematics/descent.h"

namespace trunnion::solver {

/// Two holes, each in its own body's frame.
struct OpenLoop {
    BodyPair bodies;
    Ray first;
    Ray second;
};

/// Makes the holes coaxial, in the nearest way that is not a dead point. Returns the distance by which they miss.
double closeLoop(Descent& descent, const OpenLoop& loop);

} // namespace trunnion::solver
