#pragma once

#include "core/explanation/analysis.h"
#include "core/geometry/profile.h"

namespace trunnion::explanation {

/// How a model stands on its lowest points.
struct Balance {
    Grams mass;
    Vec3 centre{0};
    bool grounded = false;
    Millimetres floor = 0;
    Contour base;           ///< Convex and anticlockwise; one or two points if it stands on no more.
    Vec2 edge{0};           ///< The point of the base's outline that is nearest to below the centre.
    Millimetres margin = 0; ///< From below the centre to there; negative outside the base.

    /// How far it can lean before it falls.
    [[nodiscard]] Degrees tilt() const { return fromRadians(std::atan2(margin, centre.z - floor)); }
};

/// Of the largest assembly, with all that does not stand on the floor by itself, such as a load on a cord.
/// `shown` takes the place of the document's poses. Nothing when there are no parts.
std::optional<Balance> balanceOf(const Analysis& analysis, const PartPoses& shown = {});

} // namespace trunnion::explanation
