#include "core/contacts/manifold.h"

#include "core/contacts/bullet_types.h"

#include <BulletCollision/CollisionShapes/btConvexInternalShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpaPenetrationDepthSolver.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkPairDetector.h>
#include <BulletCollision/NarrowPhaseCollision/btPointCollector.h>
#include <BulletCollision/NarrowPhaseCollision/btVoronoiSimplexSolver.h>

namespace trunnion::solver {
namespace {

/// Bullet measures between cores this far inside the surfaces, which is quicker than measuring an overlap.
constexpr Millimetres coreMargin = 0.04;
constexpr Millimetres samePoint = 0.3;
constexpr int pointsRoundACircle = 12;
/// A flat side faces a direction when the cosine between them is above this.
constexpr double facing = 0.95;

using Polygon = std::vector<Vec3>;

std::size_t farthestCorner(const std::vector<Vec2>& outline, const Vec2& direction) {
    return std::ranges::max_element(outline, {}, [&](const Vec2& corner) { return glm::dot(corner, direction); }) -
           outline.begin();
}

/// The outward normal of the edge that starts at a corner.
Vec2 edgeNormal(const std::vector<Vec2>& outline, std::size_t corner) {
    const Vec2 edge = outline[(corner + 1) % outline.size()] - outline[corner];
    return Vec2(edge.y, -edge.x) / (glm::length(edge) + 1e-30);
}

std::size_t edgeTowards(const std::vector<Vec2>& outline, const Vec2& direction) {
    const std::size_t after = farthestCorner(outline, direction);
    const std::size_t before = (after + outline.size() - 1) % outline.size();
    return glm::dot(edgeNormal(outline, before) - edgeNormal(outline, after), direction) > 0 ? before : after;
}

/// The normal of the flat face that is turned most nearly towards a direction.
Vec3 faceTowards(const PlacedSolid& placed, const Vec3& direction) {
    const std::vector<Vec2>& outline = placed.solid->outline;
    const Vec3 local = glm::conjugate(placed.frame.rotation) * direction;
    const Vec3 side(edgeNormal(outline, edgeTowards(outline, Vec2(local))), 0);
    const Vec3 end = local.z < 0 ? -zAxis : zAxis;
    return placed.frame.direction(glm::dot(side, local) > glm::dot(end, local) ? side : end);
}

/// The farthest point in the solid's own frame, with every face moved in by `inset`.
Vec3 ownSupport(const Solid& solid, const Vec3& direction, Millimetres inset) {
    const Vec2 flat(direction);
    const std::size_t corner = farthestCorner(solid.outline, flat);
    Vec2 point = solid.outline[corner];
    if (solid.rounding >= inset) {
        if (const double length = glm::length(flat); length > 1e-12)
            point += flat * ((solid.rounding - inset) / length);
    } else {
        const Vec2 before = edgeNormal(solid.outline, (corner + solid.outline.size() - 1) % solid.outline.size());
        const Vec2 after = edgeNormal(solid.outline, corner);
        point -= (before + after) * ((inset - solid.rounding) / std::max(1 + glm::dot(before, after), 0.1));
    }
    return {point, direction.z > 0 ? solid.height - inset : inset};
}

class SolidCore final : public btConvexInternalShape {
public:
    explicit SolidCore(const Solid& solid) : solid_(solid) {
        m_shapeType = CUSTOM_CONVEX_SHAPE_TYPE;
        m_collisionMargin = std::min(coreMargin, solid.height / 4);
    }

    [[nodiscard]] btVector3 localGetSupportingVertexWithoutMargin(const btVector3& direction) const override {
        return toBullet(ownSupport(solid_, fromBullet(direction), m_collisionMargin));
    }
    void batchedUnitVectorGetSupportingVertexWithoutMargin(const btVector3* directions, btVector3* points,
                                                           int count) const override {
        std::transform(directions, directions + count, points,
                       [this](const btVector3& direction) { return localGetSupportingVertexWithoutMargin(direction); });
    }
    void calculateLocalInertia(btScalar /*mass*/, btVector3& inertia) const override { inertia.setZero(); }
    [[nodiscard]] const char* getName() const override { return "SolidCore"; }

private:
    const Solid& solid_;
};

/// What a solid turns towards a direction: an end, a flat side, or a line along a rounded one.
struct Feature {
    Polygon corners; ///< Anticlockwise, seen from outside.
    Vec3 normal{0};  ///< Zero for a line.
};

void addEnd(const Solid& solid, Millimetres z, Polygon& corners) {
    const std::size_t count = solid.outline.size();
    for (std::size_t corner = 0; corner < count; ++corner) {
        const Vec2 from = count == 1 ? Vec2(1, 0) : edgeNormal(solid.outline, (corner + count - 1) % count);
        const double arc = count <= 2
                               ? 2 * pi / count
                               : std::acos(std::clamp(glm::dot(from, edgeNormal(solid.outline, corner)), -1.0, 1.0));
        const int steps = solid.rounding < samePoint ? 0 : std::ceil(arc * pointsRoundACircle / (2 * pi) - 1e-6);
        const Vec2 turn = steps == 0 ? Vec2(1, 0) : Vec2(std::cos(arc / steps), std::sin(arc / steps));
        Vec2 outwards = from * solid.rounding;
        for (int step = count == 1 && steps > 0 ? 1 : 0; step <= steps; ++step) {
            corners.emplace_back(solid.outline[corner] + outwards, z);
            outwards = {outwards.x * turn.x - outwards.y * turn.y, outwards.x * turn.y + outwards.y * turn.x};
        }
    }
}

Feature featureOf(const PlacedSolid& placed, const Vec3& direction) {
    const Solid& solid = *placed.solid;
    const Vec3 local = glm::conjugate(placed.frame.rotation) * direction;
    Feature feature;
    if (local.z * local.z > 0.5) {
        addEnd(solid, local.z > 0 ? solid.height : 0, feature.corners);
        if (local.z < 0)
            std::ranges::reverse(feature.corners);
        feature.normal = local.z > 0 ? zAxis : -zAxis;
    } else {
        const Vec2 flat = glm::normalize(Vec2(local));
        const std::size_t edge = edgeTowards(solid.outline, flat);
        if (const Vec2 normal = edgeNormal(solid.outline, edge); glm::dot(normal, flat) > facing) {
            const Vec2 from = solid.outline[edge] + normal * solid.rounding;
            const Vec2 to = solid.outline[(edge + 1) % solid.outline.size()] + normal * solid.rounding;
            feature = {{{from, 0}, {to, 0}, {to, solid.height}, {from, solid.height}}, {normal, 0}};
        } else {
            const Vec2 farthest(ownSupport(solid, local, 0));
            feature.corners = {{farthest, 0}, {farthest, solid.height}};
        }
    }
    const Mat3 turn = glm::mat3_cast(placed.frame.rotation);
    for (Vec3& corner : feature.corners)
        corner = placed.frame.position + turn * corner;
    feature.normal = turn * feature.normal;
    return feature;
}

/// Keeps what lies behind a plane. Two points are a line.
void clip(Polygon& polygon, const Vec3& origin, const Vec3& outwards, Polygon& scratch) {
    scratch.clear();
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Vec3& from = polygon[i];
        const Vec3& to = polygon[i + 1 == polygon.size() ? 0 : i + 1];
        const double a = glm::dot(from - origin, outwards);
        const double b = glm::dot(to - origin, outwards);
        if (a <= 0)
            scratch.push_back(from);
        if ((a <= 0) != (b <= 0) && (polygon.size() > 2 || i == 0))
            scratch.push_back(glm::mix(from, to, a / (a - b)));
    }
    polygon.swap(scratch);
}

/// Adds the points of `incident` that lie over the reference, seen along `outwards`.
void addOverlap(const Feature& reference, Polygon incident, const Vec3& outwards, Manifold& points) {
    const Polygon& corners = reference.corners;
    Polygon scratch;
    Vec3 normal = reference.normal;
    if (corners.size() > 2) {
        for (std::size_t i = 0; i < corners.size(); ++i)
            clip(incident, corners[i], glm::cross(corners[(i + 1) % corners.size()] - corners[i], outwards), scratch);
    } else {
        const Vec3 along = glm::normalize(corners[1] - corners[0]);
        if (std::abs(glm::dot(along, glm::normalize(incident[1] - incident[0]))) < 0.999)
            return;
        clip(incident, corners[0], -along, scratch);
        clip(incident, corners[1], along, scratch);
        normal = glm::normalize(outwards - along * glm::dot(along, outwards));
    }
    for (const Vec3& point : incident)
        points.push_back({point, glm::dot(point - corners[0], normal) / glm::dot(outwards, normal)});
}

/// Adds the nearest point of all, unless another is as near.
void addNearest(const ManifoldPoint& nearest, Millimetres tolerance, Manifold& points) {
    if (std::ranges::none_of(points, [&](const ManifoldPoint& other) { return other.gap < nearest.gap + tolerance; }))
        points.push_back(nearest);
}

} // namespace

Vec3 PlacedSolid::support(const Vec3& direction) const {
    return frame.point(ownSupport(*solid, glm::conjugate(frame.rotation) * direction, 0));
}

Millimetres gapAlong(const PlacedSolid& first, const PlacedSolid& second, const Vec3& direction) {
    return glm::dot(second.support(-direction) - first.support(direction), direction);
}

Separation separationOf(const PlacedSolid& first, const PlacedSolid& second) {
    const SolidCore a(*first.solid);
    const SolidCore b(*second.solid);
    btVoronoiSimplexSolver simplex;
    btGjkEpaPenetrationDepthSolver depth;
    btGjkPairDetector detector(&b, &a, &simplex, &depth);
    btGjkPairDetector::ClosestPointInput input;
    input.m_transformA = toBullet(second.frame);
    input.m_transformB = toBullet(first.frame);
    btPointCollector result;
    detector.getClosestPoints(input, result, nullptr);

    Separation best{.distance = -infinity};
    if (result.m_hasResult) {
        const Vec3 normal = fromBullet(result.m_normalOnBInWorld);
        best = {normal, gapAlong(first, second, normal),
                fromBullet(result.m_pointInWorld) + normal * result.m_distance};
    } else
        best.point = second.frame.position;
    // A face's own normal is exact. The iteration's is only near, and across a wall that would add up to millimetres.
    for (const Vec3& normal : {faceTowards(first, best.normal), -faceTowards(second, -best.normal)})
        if (const Millimetres gap = gapAlong(first, second, normal); gap > best.distance - 1e-4)
            best = {normal, gap, best.point};
    return best;
}

void findManifold(const PlacedSolid& first, const PlacedSolid& second, const Separation& separation, Manifold& points) {
    points.clear();
    const Vec3& normal = separation.normal;
    const Feature a = featureOf(first, normal);
    const Feature b = featureOf(second, -normal);
    if (glm::dot(a.normal, normal) >= glm::dot(b.normal, -normal))
        addOverlap(a, b.corners, normal, points);
    else
        addOverlap(b, a.corners, -normal, points);
    for (ManifoldPoint& point : points)
        point.gap = std::max(point.gap, separation.distance);
    addNearest({separation.point, separation.distance}, 5e-3, points);
}

void findFloorManifold(const PlacedSolid& solid, const Ray& plane, Manifold& points) {
    points.clear();
    for (const Vec3& corner : featureOf(solid, -plane.direction).corners)
        points.push_back({corner, plane.along(corner)});
    const Vec3 lowest = solid.support(-plane.direction);
    addNearest({lowest, plane.along(lowest)}, 1e-4, points);
}

void chooseCorners(std::span<const ManifoldPoint> points, const Vec3& normal, std::size_t most,
                   std::vector<std::size_t>& chosen) {
    const auto best = [&](const auto& score) {
        return static_cast<std::size_t>(std::ranges::max_element(points, {}, score) - points.begin());
    };
    const Millimetres level = std::ranges::min(points, {}, &ManifoldPoint::gap).gap + coreMargin;
    // The slight slope settles ties the same way at every step, which keeps a resting part from trembling.
    const Vec3 slope(1.3e-4, 0.7e-4, 0.4e-4);
    const std::size_t deepest =
        best([&](const ManifoldPoint& p) { return glm::dot(p.point, slope) - std::max(p.gap, level); });
    const std::size_t farthest =
        best([&](const ManifoldPoint& p) { return glm::distance(p.point, points[deepest].point); });
    chosen.assign(1, deepest);
    const Millimetres width = glm::distance(points[farthest].point, points[deepest].point);
    if (width < samePoint)
        return;
    chosen.push_back(farthest);
    while (chosen.size() < most) {
        double greatest = width * samePoint;
        std::optional<std::pair<std::size_t, std::size_t>> addition;
        for (std::size_t edge = 0; edge < chosen.size(); ++edge) {
            const Vec3& from = points[chosen[edge]].point;
            const Vec3 outwards = glm::cross(points[chosen[(edge + 1) % chosen.size()]].point - from, normal);
            const std::size_t outermost = best([&](const ManifoldPoint& p) { return glm::dot(p.point, outwards); });
            if (const double area = glm::dot(points[outermost].point - from, outwards); area > greatest * (1 + 1e-3)) {
                greatest = area;
                addition = {edge + 1, outermost};
            }
        }
        if (!addition)
            return;
        chosen.insert(chosen.begin() + addition->first, addition->second);
    }
}

} // namespace trunnion::solver
