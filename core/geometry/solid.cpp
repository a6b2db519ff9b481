#include "core/geometry/solid.h"

#include <algorithm>

namespace trunnion {
namespace {

Vec2 closestInOutline(const std::vector<Vec2>& outline, const Vec2& point) {
    Vec2 closest = outline.front();
    bool inside = outline.size() > 2;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 edge = outline[(i + 1) % outline.size()] - outline[i];
        const Vec2 offset = point - outline[i];
        inside = inside && edge.x * offset.y >= edge.y * offset.x;
        const double share = std::clamp(glm::dot(offset, edge) / std::max(glm::dot(edge, edge), 1e-30), 0.0, 1.0);
        const Vec2 candidate = outline[i] + edge * share;
        if (glm::distance(candidate, point) < glm::distance(closest, point))
            closest = candidate;
    }
    return inside ? point : closest;
}

} // namespace

Vec3 Solid::support(const Vec3& direction) const {
    const Vec3 local = glm::conjugate(frame.rotation) * direction;
    const Vec2 flat(local);
    Vec2 farthest = *std::max_element(outline.begin(), outline.end(), [&](const Vec2& a, const Vec2& b) {
        return glm::dot(a, flat) < glm::dot(b, flat);
    });
    if (const double length = glm::length(flat); length > 1e-12)
        farthest += flat * (rounding / length);
    return frame.point({farthest, local.z > 0 ? height : 0});
}

Vec3 Solid::closestPoint(const Vec3& point) const {
    const Vec3 local = frame.inverse().point(point);
    const Vec2 flat(local);
    const Vec2 core = closestInOutline(outline, flat);
    const Millimetres away = glm::distance(core, flat);
    const Vec2 closest = away <= rounding ? flat : core + (flat - core) * (rounding / away);
    return frame.point({closest, std::clamp(local.z, 0.0, height)});
}

Box Solid::bounds(const Pose& pose) const {
    const Pose placed = pose * frame;
    const Vec3 up = placed.direction(zAxis);
    Box box;
    for (const Vec2& corner : outline) {
        const Vec3 foot = placed.point({corner, 0});
        box.add(foot);
        box.add(foot + up * height);
    }
    const Vec3 reach = glm::sqrt(glm::max(1.0 - up * up, 0.0)) * rounding;
    return {box.min - reach, box.max + reach};
}

std::optional<SurfaceHit> hitSolid(const Ray& ray, const Solid& solid) {
    // A convex solid lies wholly behind the plane at its closest point, so the ray can jump to that plane.
    SurfaceHit hit{0, -ray.direction};
    for (int step = 0; step < 32; ++step) {
        const Vec3 point = ray.at(hit.distance);
        const Vec3 away = point - solid.closestPoint(point);
        const Millimetres gap = glm::length(away);
        if (gap < 1e-4)
            return hit;
        hit.normal = away / gap;
        const double approach = -glm::dot(hit.normal, ray.direction);
        if (approach < 1e-9)
            return std::nullopt;
        hit.distance += gap / approach;
    }
    return std::nullopt;
}

} // namespace trunnion
