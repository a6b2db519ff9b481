#pragma once

#include "core/model/node_properties.h"
#include "core/operations/nodes.h"

namespace trunnion {

/// The packing between parts on a pivot: enough washers that a head on one passes the nuts on the other.
Millimetres pivotGap(PartSystem system);

/// No gap for a tight bolt, and the pivot's for a hinge.
Millimetres defaultGap(PartSystem system, Tightness tightness);

/// The shank that all of a system's bolts have, whatever their length.
Socket shankOf(PartSystem system);

/// The bolt that clamps `grip` of `line`, with its head at the start. It is a stock length where one fits, and else is
/// cut to length, so that its tail always passes under the next layer.
NewPart boltFor(PartSystem system, const Ray& line, const Span& grip, Tightness tightness);

/// `grip` stretched over the further holes on `line` that lie too close to leave room for a head or a nut.
Span wholeStack(const Layout& layout, PartSystem system, const Ray& line, Span grip,
                const std::function<bool(PartIndex)>& counts);

} // namespace trunnion
