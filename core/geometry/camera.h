#pragma once

#include "core/geometry/box.h"

namespace trunnion {

/// A point of the picture, in logical pixels from its top left corner.
using Pixel = Vec2;

/// An orbiting camera, Z up.
struct Camera {
    static constexpr Degrees fieldOfView{35}; ///< From top to bottom.
    /// How far before the target an orthographic view begins.
    static constexpr Millimetres orthographicDepth = 1e5;

    Vec3 target{0};
    Millimetres distance = 400;
    Degrees yaw{-25};  ///< 0 looks along +Y, from the front.
    Degrees pitch{40}; ///< 90 looks straight down.
    bool orthographic = false;
    Pixel picture{1280, 800}; ///< The size of what it draws into.

    [[nodiscard]] Vec3 forward() const;
    [[nodiscard]] Vec3 right() const;
    [[nodiscard]] Vec3 up() const { return glm::cross(right(), forward()); }
    [[nodiscard]] Vec3 eye() const { return target - forward() * distance; }
    [[nodiscard]] Ray rayThrough(const Pixel& pixel) const;
    /// Nothing for a point behind the camera.
    [[nodiscard]] std::optional<Pixel> project(const Vec3& point) const;
    [[nodiscard]] Millimetres pixelSizeAt(const Vec3& point) const;

    friend bool operator==(const Camera&, const Camera&) = default;
};

} // namespace trunnion
