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

/// A line that is drawn on a mesh. With `beside`, it shows only where the surface turns away: while those two points
/// appear on the same side of it.
struct EdgeLine {
    std::array<glm::vec3, 2> ends{};
    std::optional<std::array<glm::vec3, 2>> beside;
};

/// Closed shells of triangles, anticlockwise from outside. A sharp edge has separate vertices on each side.
struct Mesh {
    std::vector<Vertex> vertices;
    std::vector<Triangle> triangles;
    std::vector<EdgeLine> edges;
    /// The shells may have gaps, as those of LDraw parts do. A face whose outside is not known is there both ways
    /// round.
    bool open = false;

    /// A flat triangle with vertices of its own.
    void addFacet(const Vec3& a, const Vec3& b, const Vec3& c);
    void append(const Mesh& other);
    void turnInsideOut();
};

} // namespace trunnion
