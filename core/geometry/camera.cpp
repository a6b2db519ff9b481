#include "core/geometry/camera.h"

#include <algorithm>

namespace trunnion {

Vec3 Camera::forward() const {
    const double level = std::cos(toRadians(pitch));
    return {-std::sin(toRadians(yaw)) * level, std::cos(toRadians(yaw)) * level, -std::sin(toRadians(pitch))};
}

Vec3 Camera::right() const {
    return {std::cos(toRadians(yaw)), std::sin(toRadians(yaw)), 0};
}

Ray Camera::rayThrough(const Pixel& pixel) const {
    const Vec2 offset = (pixel - picture / 2.0) * pixelSizeAt(target);
    const Vec3 point = target + right() * offset.x - up() * offset.y;
    if (orthographic)
        return {point - forward() * orthographicDepth, forward()};
    return {eye(), glm::normalize(point - eye())};
}

std::optional<Pixel> Camera::project(const Vec3& point) const {
    const Vec3 offset = point - eye();
    if (!orthographic && glm::dot(offset, forward()) <= 0)
        return std::nullopt;
    return picture / 2.0 + Vec2(glm::dot(offset, right()), -glm::dot(offset, up())) / pixelSizeAt(point);
}

Millimetres Camera::pixelSizeAt(const Vec3& point) const {
    const Millimetres depth = orthographic ? distance : std::max(glm::dot(point - eye(), forward()), 1e-3);
    return 2 * depth * std::tan(toRadians(fieldOfView) / 2) / picture.y;
}

} // namespace trunnion
