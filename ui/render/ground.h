#pragma once

#include "ui/render/draw_list.h"

namespace trunnion::render {

struct ColouredVertex {
    glm::vec3 point;
    Colour colour;
};
using ColouredVertices = std::vector<ColouredVertex>;

/// Triangles that fill the picture, in clip space.
ColouredVertices skyOf(const Backdrop& backdrop);

/// Lines on the floor, a whole number of holes apart, that fade out away from what the camera looks at.
ColouredVertices gridOf(const Shot& shot);

/// The soft shadow that parts near the floor cast straight down.
struct GroundShadow {
    QImage darkness;
    glm::vec2 corner{0};
    float side = 0;

    /// Triangles on the floor, coloured as shadow.vert reads them.
    [[nodiscard]] ColouredVertices patch(const Shot& shot) const;
};

GroundShadow shadowOf(std::span<const Item> items);

} // namespace trunnion::render
