#pragma once

#include "core/solver/mechanism.h"

namespace trunnion::solver {

/// A point where two bodies touch, or may within a step.
struct Contact {
    BodyPair bodies;
    std::optional<PartIndex> firstPart; ///< None for the floor.
    PartIndex secondPart{};
    Vec3 point{0};
    Vec3 normal = zAxis; ///< From the first towards the second.
    double gap = 0;
    double friction = 0;
    bool internal = false; ///< Joints link the two bodies.
    Vec3 force{0};         ///< On the second: the last step's going in, and this step's coming out.
};
using Contacts = std::vector<Contact>;

} // namespace trunnion::solver
