#pragma once

#include "core/geometry/solid.h"

#include <span>

namespace trunnion {

/// The point in any of the solids that is nearest to `point`; with no solids, that point itself.
inline Vec3 closestPointIn(std::span<const Solid> solids, const Vec3& point) {
    Vec3 nearest = solids.empty() ? point : Vec3(infinity);
    for (const Solid& solid : solids)
        if (const Vec3 on = solid.closestPoint(point); glm::distance(on, point) < glm::distance(nearest, point))
            nearest = on;
    return nearest;
}

} // namespace trunnion
