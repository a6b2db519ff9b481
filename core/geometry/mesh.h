#pragma once

#include "core/geometry/pose.h"

#include <array>
#include <cstdint>
#include <vector>

namespace trunnion {

struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
};

using Triangle = std::array<std::uint32_t, 3>;

/// Closed shells of triangles, anticlockwise from outside. A sharp edge has separate vertices on each side.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<Triangle> triangles;
};

} // namespace trunnion
