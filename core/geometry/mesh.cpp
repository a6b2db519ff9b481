#include "core/geometry/mesh.h"

namespace trunnion {

void Mesh::append(const Mesh& other) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    vertices.insert(vertices.end(), other.vertices.begin(), other.vertices.end());
    for (const Triangle& triangle : other.triangles)
        triangles.push_back({first + triangle[0], first + triangle[1], first + triangle[2]});
}

void Mesh::turnInsideOut() {
    for (Vertex& vertex : vertices)
        vertex.normal = -vertex.normal;
    for (Triangle& triangle : triangles)
        std::swap(triangle[1], triangle[2]);
}

} // namespace trunnion
