#include "tests/catalog/mesh_checks.h"

namespace trunnion::test {
namespace {

Mat3 cornersOf(const Mesh& mesh, const Triangle& triangle, const Vec3& origin) {
    const auto corner = [&](int i) { return Vec3(mesh.vertices[triangle[i]].position) - origin; };
    return {corner(0), corner(1), corner(2)};
}

} // namespace

bool isClosed(const Mesh& mesh) {
    using Edge = std::array<float, 6>;
    std::vector<Edge> forward;
    std::vector<Edge> backward;
    for (const Triangle& triangle : mesh.triangles)
        for (int i = 0; i < 3; ++i) {
            const glm::vec3 a = mesh.vertices[triangle[i]].position;
            const glm::vec3 b = mesh.vertices[triangle[(i + 1) % 3]].position;
            forward.push_back({a.x, a.y, a.z, b.x, b.y, b.z});
            backward.push_back({b.x, b.y, b.z, a.x, a.y, a.z});
        }
    std::ranges::sort(forward);
    std::ranges::sort(backward);
    return !forward.empty() && forward == backward;
}

double volumeOf(const Mesh& mesh) {
    double volume = 0;
    for (const Triangle& triangle : mesh.triangles)
        volume += glm::determinant(cornersOf(mesh, triangle, Vec3(0))) / 6;
    return volume;
}

int shellsAround(const Mesh& mesh, const Vec3& point) {
    // Counts crossings along a ray that runs along no edge.
    const Vec3 ray(0.0137, 0.0291, 1);
    int count = 0;
    for (const Triangle& triangle : mesh.triangles) {
        const Mat3 corners = cornersOf(mesh, triangle, point);
        const double facing = glm::determinant(corners);
        const auto passesInside = [&](int i) {
            return glm::dot(glm::cross(corners[i], corners[(i + 1) % 3]), ray) * facing > 0;
        };
        if (passesInside(0) && passesInside(1) && passesInside(2))
            count += facing > 0 ? 1 : -1;
    }
    return count;
}

} // namespace trunnion::test
