#pragma once

#include "core/geometry/mass.h"
#include "core/geometry/solid.h"
#include "core/ldraw/source.h"

namespace trunnion::technic {

/// The room that a part takes up, studs aside.
struct Bulk {
    /// They stop just short of its faces, so that parts which rub do not collide. A round part keeps its radius.
    std::vector<Solid> solids;
    MassProperties mass;
    std::optional<Ray> roundAbout; ///< The axis of a wheel, a gear or a shaft.
    Box bounds;
};

/// `density` is in g/mm³.
Bulk bulkOf(const ldraw::File& file, const ldraw::Source& source, double density);

} // namespace trunnion::technic
