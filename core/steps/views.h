#pragma once

#include "core/geometry/camera.h"
#include "core/steps/chapters.h"

namespace trunnion::steps {

/// A direction to look at a step from.
struct StepView {
    Camera camera{.yaw = Degrees(-30), .pitch = Degrees(30), .orthographic = true}; ///< Not yet framed.
    std::map<ComponentIndex, Vec3> seen; ///< A point that shows, on each new component that does.

    /// Such as "From behind"; empty from the front.
    [[nodiscard]] Text caption() const;
};

/// The view that shows a step's new components best, turning from `before` only for a clear gain. If it leaves some
/// hidden that another shows, that one follows.
std::vector<StepView> viewsOf(const Chapter& chapter, std::size_t step, const StepView& before);

} // namespace trunnion::steps
