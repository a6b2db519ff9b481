#include "core/assembly/picking.h"

namespace trunnion {

std::optional<SurfaceHit> hitPart(const Ray& ray, const PartDefinition& part, const Pose& pose) {
    const Pose back = pose.inverse();
    const Ray local{back.point(ray.origin), back.direction(ray.direction)};
    std::optional<SurfaceHit> nearest;
    for (const Solid& solid : part.solids)
        if (const auto hit = hitSolid(local, solid); hit && (!nearest || hit->distance < nearest->distance))
            nearest = SurfaceHit{hit->distance, pose.direction(hit->normal)};
    return nearest;
}

std::optional<PartHit> pick(const Layout& layout, const Ray& ray, const PartFilter& wanted) {
    std::optional<PartHit> nearest;
    for (const PartIndex index : layout.along(ray)) {
        const PlacedPart& part = layout[index];
        const Millimetres soonest = ray.along(part.bounds.centre()) - glm::length(part.bounds.size()) / 2;
        if (part.hidden || (nearest && soonest > nearest->distance) || (wanted && !wanted(index)))
            continue;
        if (const auto hit = hitPart(ray, *part.definition, part.pose);
            hit && (!nearest || hit->distance < nearest->distance))
            nearest = PartHit{index, ray.at(hit->distance), hit->normal, hit->distance};
    }
    return nearest;
}

std::optional<SocketRef> nearestHole(const Layout& layout, PartIndex part, const Vec3& point) {
    const Vec3 local = layout[part].pose.inverse().point(point);
    const std::vector<Socket>& sockets = layout[part].definition->sockets;
    std::optional<SocketRef> nearest;
    Millimetres least = infinity;
    for (std::uint32_t i = 0; i < sockets.size(); ++i) {
        const Ray axis{sockets[i].origin, sockets[i].axis};
        const Millimetres distance =
            glm::distance(local, axis.at(std::clamp(axis.along(local), 0.0, sockets[i].length)));
        if (!isPin(sockets[i].type) && distance < least) {
            least = distance;
            nearest = SocketRef{part, SocketIndex(i)};
        }
    }
    return nearest;
}

} // namespace trunnion
