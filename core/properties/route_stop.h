#pragma once

#include "core/base/ids.h"
#include "core/geometry/box.h"

#include <optional>
#include <vector>

namespace trunnion {

/// Which way a route goes round a part's Z axis, on its way from the first stop to the last.
enum class Wrap {
    None, ///< It is tied to a point, or passes through it.
    Anticlockwise,
    Clockwise,
};

/// One place on the route of a cord, chain, belt, spring or rubber band.
struct RouteStop {
    /// From the submodel that holds the route: the instances to pass through, and then the part.
    std::vector<NodeId> path;
    Wrap wrap = Wrap::None;
    /// In the part's frame: the point, or the middle of the wheel. When unset, the middle of its teeth, groove or
    /// first hole.
    std::optional<Vec3> at;
    /// To the route's centre line, in place of the wheel's own.
    std::optional<Millimetres> radius;

    friend bool operator==(const RouteStop&, const RouteStop&) = default;
};

using RouteStops = std::vector<RouteStop>;

} // namespace trunnion
