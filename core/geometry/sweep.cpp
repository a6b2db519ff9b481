#include "core/geometry/sweep.h"

#include "core/geometry/triangulation.h"

#include <algorithm>

namespace trunnion {
namespace {

/// The profile's contours, each with the material on its left.
std::vector<Contour> orientedContours(const Profile& profile) {
    std::vector<Contour> contours{profile.outline};
    contours.insert(contours.end(), profile.holes.begin(), profile.holes.end());
    for (Contour& contour : contours)
        if ((signedArea(contour) > 0) != (&contour == &contours.front()))
            std::ranges::reverse(contour);
    return contours;
}

/// Lays a sweep's triangles over vertices made by `vertexAt(point, along, first, second)`. The last two arguments
/// are directions in (x, y, along) that span the surface there, anticlockwise from outside.
template <class MakeVertex>
auto tessellate(const Sweep& sweep, MakeVertex vertexAt) {
    constexpr double smoothCosine = 0.83;
    std::vector<decltype(vertexAt(Vec2(), 0.0, xAxis, yAxis))> vertices;
    std::vector<Triangle> triangles;
    const auto addColumn = [&](const Vec2& point, const Vec2& tangent) {
        const auto first = static_cast<std::uint32_t>(vertices.size());
        for (int step = 0; step <= sweep.steps; ++step) {
            const double along = sweep.loops && step == sweep.steps ? 0 : static_cast<double>(step) / sweep.steps;
            vertices.push_back(vertexAt(point, along, Vec3(tangent, 0), zAxis));
        }
        return first;
    };
    const auto addWall = [&](std::uint32_t from, std::uint32_t to) {
        for (int step = 0; step < sweep.steps; ++step, ++from, ++to)
            triangles.insert(triangles.end(), {{from, to, to + 1}, {from, to + 1, from + 1}});
    };

    const std::vector<Contour> contours = orientedContours(sweep.profile);
    for (const Contour& contour : contours) {
        std::vector<std::pair<std::uint32_t, std::uint32_t>> columns; // Arriving at each corner, and leaving it.
        for (std::size_t i = 0; i < contour.size(); ++i) {
            const Vec2 in = contour[i] - contour[(i + contour.size() - 1) % contour.size()];
            const Vec2 out = contour[(i + 1) % contour.size()] - contour[i];
            const bool smooth = glm::dot(glm::normalize(in), glm::normalize(out)) > smoothCosine;
            const std::uint32_t arriving = addColumn(contour[i], glm::normalize(smooth ? in + out : in));
            columns.emplace_back(arriving, smooth ? arriving : addColumn(contour[i], glm::normalize(out)));
        }
        for (std::size_t i = 0; i < columns.size(); ++i)
            addWall(columns[i].second, columns[(i + 1) % columns.size()].first);
    }
    if (!sweep.loops) {
        const auto first = static_cast<std::uint32_t>(vertices.size());
        for (const Contour& contour : contours)
            for (const Vec2& point : contour)
                vertices.insert(vertices.end(), {vertexAt(point, 0, yAxis, xAxis), vertexAt(point, 1, xAxis, yAxis)});
        for (const Triangle& face : triangulate(contours)) {
            const Triangle low{first + 2 * face[0], first + 2 * face[1], first + 2 * face[2]};
            triangles.insert(triangles.end(), {{low[2], low[1], low[0]}, {low[0] + 1, low[1] + 1, low[2] + 1}});
        }
    }
    return std::pair(std::move(vertices), std::move(triangles));
}

/// Sums the tetrahedra between one point and each triangle. An inside-out shell has a negative mass.
template <class PointOf>
MassProperties integrate(const std::vector<Triangle>& triangles, PointOf pointOf, double density) {
    if (triangles.empty())
        return {};
    const Vec3 apex = pointOf(triangles.front()[0]);
    double volume = 0;
    Vec3 moment(0);
    Mat3 spread(0);
    for (const Triangle& triangle : triangles) {
        const Mat3 corners(pointOf(triangle[0]) - apex, pointOf(triangle[1]) - apex, pointOf(triangle[2]) - apex);
        const Vec3 sum = corners * Vec3(1);
        const double share = glm::determinant(corners) / 6;
        volume += share;
        moment += sum * (share / 4);
        spread += (corners * glm::transpose(corners) + glm::outerProduct(sum, sum)) * (share / 20);
    }
    if (volume == 0)
        return {};
    const Vec3 centre = moment / volume;
    spread -= glm::outerProduct(centre, centre) * volume;
    return {Grams(volume * density), apex + centre,
            (Mat3(spread[0][0] + spread[1][1] + spread[2][2]) - spread) * density};
}

} // namespace

Sweep Sweep::mapped(std::function<Vec3(const Vec3&)> map) const {
    Sweep result = *this;
    result.place = [place = place, map = std::move(map)](const Vec2& point, double along) {
        return map(place(point, along));
    };
    return result;
}

Sweep Sweep::moved(const Pose& pose) const {
    return pose == Pose() ? *this : mapped([pose](const Vec3& point) { return pose.point(point); });
}

Sweep extruded(Profile profile, Span heights) {
    return {std::move(profile), [heights](const Vec2& point, double along) {
                return Vec3(point, heights.from + heights.length() * along);
            }};
}

Sweep revolved(Contour section) {
    // A point on the axis itself would have no normal.
    for (Vec2& point : section)
        point.x = std::max(point.x, 0.01);
    const int sides = sidesFor(std::ranges::max(section, {}, [](const Vec2& point) { return point.x; }).x);
    const auto place = [scale = equalAreaScale(sides), sides](const Vec2& point, double along) {
        return Vec3(polar(point.x * scale, 2 * pi * along + pi / sides), point.y);
    };
    return {{std::move(section)}, place, sides, true};
}

Sweep wire(const std::vector<Vec3>& path, Millimetres radius) {
    std::vector<Pose> frames;
    Quat attitude{1, 0, 0, 0};
    for (std::size_t i = 0; i < path.size(); ++i) {
        const Vec3 in = i > 0 ? glm::normalize(path[i] - path[i - 1]) : Vec3(0);
        const Vec3 out = i + 1 < path.size() ? glm::normalize(path[i + 1] - path[i]) : Vec3(0);
        attitude = rotationBetween(attitude * zAxis, glm::normalize(in + out)) * attitude;
        frames.push_back({path[i], attitude});
    }
    const int steps = static_cast<int>(path.size()) - 1;
    const auto place = [frames, steps](const Vec2& point, double along) {
        const int step = std::clamp(static_cast<int>(std::lround(along * steps)), 0, steps);
        return frames[step].point({point, along * steps - step});
    };
    return {{circle(radius)}, place, steps};
}

bool isSound(const Profile& profile) {
    const std::vector<Contour> contours = orientedContours(profile);
    Contour points;
    double area = 0;
    for (const Contour& contour : contours) {
        if (contour.size() < 3 || contour.front() == contour.back() ||
            std::ranges::adjacent_find(contour) != contour.end() || !std::isfinite(signedArea(contour)))
            return false;
        points.insert(points.end(), contour.begin(), contour.end());
        area += signedArea(contour);
    }
    // Only then is the shape covered exactly once, by as many triangles as Euler's formula says.
    const std::vector<Triangle> triangles = triangulate(contours);
    double covered = 0;
    for (const auto& [a, b, c] : triangles)
        covered += cross(points[b] - points[a], points[c] - points[a]) / 2;
    return triangles.size() + 4 == points.size() + 2 * contours.size() && std::abs(covered - area) < 1e-5 * area;
}

Mesh meshOf(const Sweep& sweep) {
    auto [vertices, triangles] = tessellate(sweep, [&](const Vec2& point, double along, Vec3 first, Vec3 second) {
        const Vec3 here = sweep.place(point, along);
        const auto slope = [&](const Vec3& direction) {
            return sweep.place(point + Vec2(direction) * 1e-5, along + direction.z * 1e-6) - here;
        };
        return Vertex{here, glm::normalize(glm::cross(slope(first), slope(second)))};
    });
    Mesh mesh{std::move(vertices), std::move(triangles)};
    if (massOf(mesh, 1).mass < Grams(0))
        mesh.turnInsideOut();
    return mesh;
}

MassProperties massOf(const Sweep& sweep, double density) {
    const auto surface = tessellate(
        sweep, [&](const Vec2& point, double along, const Vec3&, const Vec3&) { return sweep.place(point, along); });
    const MassProperties mass = integrate(
        surface.second, [&](std::uint32_t index) { return surface.first[index]; }, density);
    return mass.mass < Grams(0) ? MassProperties{-mass.mass, mass.centre, -mass.inertia} : mass;
}

MassProperties massOf(const Mesh& mesh, double density) {
    return integrate(
        mesh.triangles, [&](std::uint32_t index) { return Vec3(mesh.vertices[index].position); }, density);
}

} // namespace trunnion
