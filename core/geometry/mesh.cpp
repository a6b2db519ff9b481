#include "core/geometry/mesh.h"

namespace trunnion {

void Mesh::addFacet(const Vec3& a, const Vec3& b, const Vec3& c) {
    const Vec3 area = glm::cross(b - a, c - a);
    const Vec3 normal = glm::length(area) > 0 ? glm::normalize(area) : zAxis;
    const auto first = static_cast<std::uint32_t>(vertices.size());
    vertices.insert(vertices.end(), {{a, normal}, {b, normal}, {c, normal}});
    triangles.push_back({first, first + 1, first + 2});
}

void Mesh::append(const Mesh& other) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    vertices.insert(vertices.end(), other.vertices.begin(), other.vertices.end());
    for (const Triangle& triangle : other.triangles)
        triangles.push_back({first + triangle[0], first + triangle[1], first + triangle[2]});
    edges.insert(edges.end(), other.edges.begin(), other.edges.end());
    open = open || other.open;
}

void Mesh::turnInsideOut() {
    for (Vertex& vertex : vertices)
        vertex.normal = -vertex.normal;
    for (Triangle& triangle : triangles)
        std::swap(triangle[1], triangle[2]);
}

} // namespace trunnion
