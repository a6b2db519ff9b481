#pragma once

#include "core/solver/mechanism.h"

/// Parts are placed roughly, but joints that repeat each other bind unless they agree exactly.
namespace trunnion::solver {

/// Moves each end of each bearing, which stands on its joint's axis, to where the parts would really hold it.
void seatBearings(Mechanism& mechanism, const Layout& layout, const Structure& structure);

/// Each body's bearings, by BodyId.
using BearingsOn = std::vector<std::vector<const Bearing*>>;
BearingsOn bearingsOnBodies(const Mechanism& mechanism);

/// An axis in the world, in millimetres, moved on to that of the body's bearing which it nearly is, if any.
Ray trueAxis(const Mechanism& mechanism, const BearingsOn& bearingsOn, BodyId body, const Ray& axis);

} // namespace trunnion::solver
