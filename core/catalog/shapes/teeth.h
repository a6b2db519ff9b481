#pragma once

#include "core/geometry/profile.h"

/// Outlines of teeth. Each wheel has one tooth centred on +X.
namespace trunnion::shapes {

/// `depth` is how far the teeth reach inside and outside the pitch circle.
Contour involuteTeeth(int teeth, Millimetres module, Span depth);
/// At the standard depth.
Contour involuteTeeth(int teeth, Millimetres module);
/// Repeats the points of one tooth, given as (share of a tooth's angle, radius).
Contour repeatedTeeth(int teeth, const Contour& tooth);
/// One tooth of a rack, from root to root, about the middle of its pitch line. It points to +Y.
Contour rackTooth(Millimetres module);

} // namespace trunnion::shapes
