#pragma once

#include "core/geometry/camera.h"

#include <array>
#include <span>

namespace trunnion {

/// From the same direction, with all of the points in view and `fill` of the picture taken up.
Camera framing(const Camera& camera, std::span<const Vec3> points, double fill = 0.8);
Camera framing(const Camera& camera, const Box& box, double fill = 0.8);

/// Turned about `pivot`, which stays where it is in the picture.
Camera orbited(const Camera& camera, const Vec3& pivot, Degrees yawBy, Degrees pitchBy);

/// Moved so that `held` travels `by` across the picture.
Camera panned(const Camera& camera, const Vec3& held, const Pixel& by);

/// With `point` looking `factor` times as large, where it is in the picture.
Camera zoomed(const Camera& camera, const Vec3& point, double factor);

std::array<Vec3, 8> cornersOf(const Box& box);

} // namespace trunnion
