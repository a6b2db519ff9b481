#include "core/catalog/mesh_sockets.h"

#include "core/geometry/solid.h"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/intersect.hpp>

#include <map>

namespace trunnion {
namespace {

using PointIndex = std::uint32_t;
using Loop = std::vector<Vec3>;

Vec3 normalOf(const IndexedMesh& mesh, const Triangle& triangle) {
    const Vec3& first = mesh.points[triangle[0]];
    const Vec3 area = glm::cross(mesh.points[triangle[1]] - first, mesh.points[triangle[2]] - first);
    return glm::length(area) > 0 ? glm::normalize(area) : area;
}

/// The first face that the ray meets.
std::optional<SurfaceHit> hitMesh(const Ray& ray, const IndexedMesh& mesh) {
    std::optional<SurfaceHit> first;
    for (const Triangle& triangle : mesh.triangles) {
        Vec2 within;
        Millimetres distance = 0;
        if (glm::intersectRayTriangle(ray.origin, ray.direction, mesh.points[triangle[0]], mesh.points[triangle[1]],
                                      mesh.points[triangle[2]], within, distance) &&
            distance > 0.02 && (!first || distance < first->distance))
            first = {distance, normalOf(mesh, triangle)};
    }
    return first;
}

/// Calls `visit(loop, normal)` for each border of each flat face. The face lies to a loop's left.
template <class Visit>
void forEachBorder(const IndexedMesh& mesh, Visit visit) {
    std::map<std::pair<PointIndex, PointIndex>, std::size_t> triangleAt;
    for (std::size_t i = 0; i < mesh.triangles.size(); ++i)
        for (int corner = 0; corner < 3; ++corner)
            triangleAt[{mesh.triangles[i][corner], mesh.triangles[i][(corner + 1) % 3]}] = i;

    std::vector<bool> taken(mesh.triangles.size());
    for (std::size_t seed = 0; seed < mesh.triangles.size(); ++seed) {
        const Vec3 normal = normalOf(mesh, mesh.triangles[seed]);
        if (taken[seed] || normal == Vec3(0))
            continue;
        const Ray plane{mesh.points[mesh.triangles[seed][0]], normal};
        const auto isFlush = [&](PointIndex point) { return std::abs(plane.along(mesh.points[point])) < 0.005; };
        std::map<PointIndex, PointIndex> border;
        taken[seed] = true;
        for (std::vector<std::size_t> open{seed}; !open.empty();) {
            const Triangle triangle = mesh.triangles[open.back()];
            open.pop_back();
            for (int corner = 0; corner < 3; ++corner) {
                const auto beyond = triangleAt.find({triangle[(corner + 1) % 3], triangle[corner]});
                if (beyond == triangleAt.end() || !std::ranges::all_of(mesh.triangles[beyond->second], isFlush)) {
                    border[triangle[corner]] = triangle[(corner + 1) % 3];
                } else if (!taken[beyond->second]) {
                    taken[beyond->second] = true;
                    open.push_back(beyond->second);
                }
            }
        }
        while (!border.empty()) {
            Loop loop;
            for (auto edge = border.extract(border.begin()); edge; edge = border.extract(edge.mapped()))
                loop.push_back(mesh.points[edge.key()]);
            visit(loop, normal);
        }
    }
}

/// A border whose corners lie on a circle.
struct Mouth {
    Vec3 centre{0};
    Vec3 outward{0}; ///< To its first corner.
    Millimetres radius = 0;
    bool isHole = false;
};

std::optional<Mouth> mouthOf(const Loop& loop, const Vec3& normal) {
    constexpr Span sensibleRadius{0.75, 15};
    Mouth mouth;
    for (const Vec3& point : loop)
        mouth.centre += point / static_cast<double>(loop.size());
    mouth.outward = loop.front() - mouth.centre;
    const Millimetres reach = glm::length(mouth.outward);
    double area = 0;
    for (std::size_t i = 0; i < loop.size(); ++i) {
        if (std::abs(glm::distance(loop[i], mouth.centre) - reach) > 0.03 * reach)
            return std::nullopt;
        area += glm::dot(normal, glm::cross(loop[i] - mouth.centre, loop[(i + 1) % loop.size()] - mouth.centre)) / 2;
    }
    mouth.isHole = area < 0;
    mouth.radius = loop.size() == 4 ? std::sqrt(std::abs(area)) / 2 : std::sqrt(std::abs(area) / pi);
    if (loop.size() < (mouth.isHole ? 4 : 8) || mouth.radius < sensibleRadius.from || mouth.radius > sensibleRadius.to)
        return std::nullopt;
    return mouth;
}

/// A socket that runs in from a face, turned to point along its positive axis.
Socket socketInto(SocketType type, const Vec3& mouth, const Vec3& normal, Millimetres length, Millimetres radius) {
    const bool flipped = normal.x + normal.y + normal.z > 0;
    return {.type = type,
            .origin = flipped ? mouth - normal * length : mouth,
            .axis = flipped ? normal : -normal,
            .length = length,
            .radius = radius};
}

bool isWithin(const Socket& socket, const Vec3& point, Millimetres slack) {
    const Ray axis{socket.origin, socket.axis};
    return axis.distanceTo(point) < socket.radius + slack && axis.along(point) > -0.05 &&
           axis.along(point) < socket.length + 0.05;
}

} // namespace

std::vector<Socket> socketsSeenIn(const IndexedMesh& mesh) {
    constexpr std::size_t most = 400;
    std::vector<Socket> sockets;
    forEachBorder(mesh, [&](const Loop& loop, const Vec3& normal) {
        const std::optional<Mouth> mouth = mouthOf(loop, normal);
        const auto holdsMouth = [&](const Socket& known) { return isWithin(known, mouth->centre, 0.1 - known.radius); };
        if (!mouth || sockets.size() >= most || std::ranges::any_of(sockets, holdsMouth))
            return;
        // Just outside the border, a hole's wall ends at the far face, and a pin ends at its shoulder.
        const Vec3 outside = mouth->centre + mouth->outward * 1.06;
        std::optional<SurfaceHit> end = hitMesh({outside, -normal}, mesh);
        if (!mouth->isHole) {
            const auto core = hitMesh({mouth->centre + mouth->outward * 0.01, -normal}, mesh);
            if (!core || !end || end->distance > core->distance)
                end = core;
        }
        if (end && (mouth->isHole || end->distance > mouth->radius))
            sockets.push_back(socketInto(mouth->isHole ? SocketType::Hole : SocketType::Rod, mouth->centre, normal,
                                         end->distance, mouth->radius));
    });
    return sockets;
}

std::optional<Socket> socketUnder(const Ray& ray, const IndexedMesh& mesh, const std::vector<Socket>& seen,
                                  Millimetres radius) {
    const std::optional<SurfaceHit> hit = hitMesh(ray, mesh);
    const Socket* nearest = nullptr;
    Millimetres distance = hit ? hit->distance + 0.1 : infinity;
    for (const Socket& socket : seen) {
        const Solid room{
            {socket.origin, rotationBetween(zAxis, socket.axis)}, {Vec2(0)}, socket.radius + 1, socket.length};
        if (const auto entry = hitSolid(ray, room); entry && entry->distance < distance)
            std::tie(nearest, distance) = std::pair(&socket, entry->distance);
    }
    if (nearest != nullptr)
        return *nearest;
    const auto farFace = hit ? hitMesh({ray.at(hit->distance), -hit->normal}, mesh) : std::nullopt;
    if (!farFace)
        return std::nullopt;
    return socketInto(SocketType::Hole, ray.at(hit->distance), hit->normal, farFace->distance, radius);
}

} // namespace trunnion
