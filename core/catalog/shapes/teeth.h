#pragma once

#include "core/geometry/profile.h"

/// Outlines of teeth. Each wheel has one tooth centred on +X.
namespace trunnion::shapes {

/// `depth` is how far the teeth reach inside and outside the pitch circle.
Ring involuteTeeth(int teeth, Millimetres module, Span depth);
/// At the standard depth.
Ring involuteTeeth(int teeth, Millimetres module);
/// Repeats the points of one tooth, given as (share of a tooth's angle, radius).
Ring repeatedTeeth(int teeth, const Ring& tooth);
/// One tooth of a rack, from root to root, about the middle of its pitch line. It points to +Y.
Ring rackTooth(Millimetres module);

} // namespace trunnion::shapes
