#pragma once

#include "ui/render/draw_list.h"

namespace trunnion::render {

struct PaneVertex {
    glm::vec3 point;
    glm::vec3 normal;
    Colour colour;
};

/// Neighbours in the order of drawing, merged in the world so that one call draws them whatever their shapes.
struct PaneMesh {
    std::vector<PaneVertex> vertices;
    std::vector<std::uint32_t> triangles;
};

using PaneRun = std::variant<PaneMesh, Coating>;

/// The panes from back to front.
std::vector<PaneRun> runsOf(std::vector<const Pane*> panes, const Camera& camera);

} // namespace trunnion::render
