#pragma once

#include "core/geometry/solid.h"

#include <span>

namespace trunnion::technic {

using Facet = std::array<Vec3, 3>;

/// How far solids stop short of a part's faces.
inline constexpr Millimetres shortfall = 0.1;

/// Less the shortfall at each end, as far as there is room.
Span shortened(const Span& span);
/// Z along one of the part's axes, and X along the next.
Pose frameAlong(int axis);

/// A few prisms across the part's thinnest way that follow its plan, to half a stud, and the steps in its thickness.
/// Unlike solidsAround() it finds the opening of a frame, and looks at each facet once.
std::vector<Solid> columnsAround(std::span<const Facet> facets, const Box& bounds);

} // namespace trunnion::technic
