#pragma once

#include "core/base/colour.h"
#include "core/geometry/pose.h"

#include <array>
#include <cstdint>
#include <vector>

namespace trunnion {

struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
    Colour colour{0, 0, 0, 0}; ///< Of a piece that is never painted, such as a brass boss. Alpha 0 takes the part's.
};

using Triangle = std::array<std::uint32_t, 3>;

/// Closed shells of triangles, anticlockwise from outside. A sharp edge has separate vertices on each side.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<Triangle> triangles;

    /// A flat triangle with vertices of its own.
    void addFacet(const Vec3& a, const Vec3& b, const Vec3& c);
    void append(const Mesh& other);
    void turnInsideOut();
};

} // namespace trunnion
