#include "core/contacts/ground.h"

namespace trunnion::solver {
namespace {

/// Land is looked at only this far beyond a solid's reach.
constexpr Millimetres lookAhead = 6;
constexpr double sameSlope = 1 - 1e-9;

Box boxOf(const PlacedSolid& placed) {
    return placed.solid->bounds(placed.frame * placed.solid->frame.inverse());
}

Ray planeOf(const Facet& facet) {
    return {facet.corners[0], facet.normal};
}

Millimetres touchPlane(const PlacedSolid& solid, const Ray& plane, double grip, Millimetres reach, Manifold& points,
                       const Ground::Meet& meet) {
    const Millimetres gap = plane.along(solid.support(-plane.direction));
    if (gap <= reach) {
        findFloorManifold(solid, plane, points);
        meet(plane.direction, grip);
    }
    return gap;
}

bool isOver(const Facet& facet, const Vec3& point) {
    for (std::size_t i = 0; i < 3; ++i)
        if (glm::dot(glm::cross(facet.corners[(i + 1) % 3] - facet.corners[i], point - facet.corners[i]),
                     facet.normal) < -1e-6)
            return false;
    return true;
}

} // namespace

void Ground::excuse(const PlacedSolid& solid, Millimetres depth) {
    if (floor_.land)
        for (const Solid* wall : floor_.land->solidsNear(boxOf(solid)))
            if (separationOf({wall, wall->frame}, solid).distance < -depth)
                excused_.push_back(wall);
}

Millimetres Ground::touch(const PlacedSolid& solid, Millimetres reach, Manifold& points, const Meet& meet) {
    if (!floor_.land)
        return touchPlane(solid, {zAxis * floor_.height, zAxis}, Footing().grip, reach, points, meet);

    const Box around = boxOf(solid).grown(lookAhead + reach);
    floor_.land->facetsNear(around, facets_);
    Millimetres clearance = std::min(lookAhead + reach, touchFacets(solid, reach, points, meet));
    for (const Solid* wall : floor_.land->solidsNear(around)) {
        if (std::ranges::count(excused_, wall) > 0)
            continue;
        const PlacedSolid standing{wall, wall->frame};
        const Separation separation = separationOf(standing, solid);
        clearance = std::min(clearance, separation.distance);
        if (separation.distance <= reach) {
            findManifold(standing, solid, separation, points);
            meet(separation.normal, Footing().grip);
        }
    }
    return clearance;
}

Millimetres Ground::touchFacets(const PlacedSolid& solid, Millimetres reach, Manifold& points, const Meet& meet) const {
    const auto gripUnder = [&](const Vec3& point) { return floor_.land->footingAt(point).grip; };
    if (const Facet& first = facets_.front(); std::ranges::all_of(
            facets_, [&](const Facet& each) { return glm::dot(each.normal, first.normal) > sameSlope; }))
        return touchPlane(solid, planeOf(first), gripUnder(solid.support(-first.normal)), reach, points, meet);

    Millimetres clearance = infinity;
    for (const Facet& facet : facets_) {
        const Ray plane = planeOf(facet);
        if (const Millimetres gap = plane.along(solid.support(-facet.normal)); gap > reach) {
            clearance = std::min(clearance, gap);
            continue;
        }
        const Solid prism = facet.prism();
        const PlacedSolid under{&prism, prism.frame};
        const Separation separation = separationOf(under, solid);
        clearance = std::min(clearance, separation.distance);
        if (separation.distance > reach)
            continue;
        // Only a ridge or a peak is met by its edge. A seam between facets would trip a wheel.
        if (glm::dot(separation.normal, facet.normal) < sameSlope &&
            liesBehind(separation.point - separation.normal * separation.distance, separation.normal)) {
            findManifold(under, solid, separation, points);
            meet(separation.normal, gripUnder(separation.point));
        } else {
            findFloorManifold(solid, plane, points);
            std::erase_if(points, [&](const ManifoldPoint& each) { return !isOver(facet, each.point); });
            meet(facet.normal, gripUnder(separation.point));
        }
    }
    return clearance;
}

/// Whether the ground round a point is all behind the plane there with this normal.
bool Ground::liesBehind(const Vec2& point, const Vec3& normal) const {
    constexpr Millimetres radius = 2;
    constexpr int directions = 12;
    const auto groundAt = [this](const Vec2& at) { return Vec3(at, floor_.land->footingAt(at).height); };
    const Ray plane{groundAt(point), normal};
    for (int i = 0; i < directions; ++i)
        if (const double angle = 2 * pi * i / directions;
            plane.along(groundAt(point + radius * Vec2(std::cos(angle), std::sin(angle)))) > radius / 100)
            return false;
    return true;
}

} // namespace trunnion::solver
