#include "core/geometry/enclosure.h"

#include "core/geometry/profile.h"

#include <map>

namespace trunnion {
namespace {

using FacetCorners = std::array<Vec3, 3>;
using Facets = std::vector<FacetCorners>;

double volumeOfBox(const Box& box) {
    return box.empty() ? 0 : box.size().x * box.size().y * box.size().z;
}

/// Visits the facets on one side of a plane, pressed flat against it where they cross.
template <class Visit>
void forFacetsBeyond(const Facets& facets, int axis, double at, double side, Visit visit) {
    for (FacetCorners facet : facets) {
        if (std::ranges::none_of(facet, [&](const Vec3& corner) { return (corner[axis] - at) * side > 1e-3; }))
            continue;
        for (Vec3& corner : facet)
            corner[axis] = at + std::max((corner[axis] - at) * side, 0.0) * side;
        visit(facet);
    }
}

Box boundsBeyond(const Facets& facets, int axis, double at, double side) {
    Box box;
    forFacetsBeyond(facets, axis, at, side, [&](const FacetCorners& facet) {
        for (const Vec3& corner : facet)
            box.add(corner);
    });
    return box;
}

/// The middle, and the levels of the largest flat faces.
std::vector<double> likelyCuts(const Facets& facets, const Box& box, int axis) {
    std::map<double, double> areas;
    for (const auto& [a, b, c] : facets)
        if (std::abs(a[axis] - b[axis]) + std::abs(a[axis] - c[axis]) < 1e-3)
            areas[a[axis]] += glm::length(glm::cross(b - a, c - a));
    std::vector<std::pair<double, double>> levels(areas.begin(), areas.end());
    std::ranges::stable_sort(levels, std::greater(), &std::pair<double, double>::second);
    std::vector<double> cuts{box.centre()[axis]};
    for (std::size_t i = 0; i < std::min<std::size_t>(levels.size(), 6); ++i)
        cuts.push_back(levels[i].first);
    return cuts;
}

Solid prismAlong(const Facets& facets, int axis) {
    constexpr int directions = 24;
    const Pose frame{Vec3(0), frameFrom(Mat3(1)[axis], Mat3(1)[(axis + 1) % 3])};
    const auto flat = [&](const Vec3& point) { return Vec2(point[(axis + 1) % 3], point[(axis + 2) % 3]); };
    Contour extremes(directions, flat(facets.front().front()));
    Span heights{infinity, -infinity};
    for (int i = 0; i < directions; ++i) {
        const Vec2 direction = polar(1, 2 * pi * i / directions);
        for (const FacetCorners& facet : facets)
            for (const Vec3& corner : facet) {
                if (glm::dot(flat(corner) - extremes[i], direction) > 0)
                    extremes[i] = flat(corner);
                heights = {std::min(heights.from, corner[axis]), std::max(heights.to, corner[axis])};
            }
    }
    return {frame * Pose{{0, 0, heights.from}}, convexHull(extremes), 0, heights.length()};
}

void enclose(const Facets& facets, int cutsLeft, std::vector<Solid>& solids) {
    if (facets.empty())
        return;
    const Box whole = boundsBeyond(facets, 0, -1e9, 1);
    double least = 0.8 * volumeOfBox(whole);
    std::optional<std::pair<int, double>> best;
    for (int axis = 0; axis < 3 && cutsLeft > 0; ++axis)
        for (const double at : likelyCuts(facets, whole, axis)) {
            const double volume =
                volumeOfBox(boundsBeyond(facets, axis, at, -1)) + volumeOfBox(boundsBeyond(facets, axis, at, 1));
            if (volume < least)
                std::tie(least, best) = std::pair(volume, std::pair(axis, at));
        }
    if (best) {
        for (const double side : {-1, 1}) {
            Facets half;
            forFacetsBeyond(facets, best->first, best->second, side,
                            [&](const FacetCorners& facet) { half.push_back(facet); });
            enclose(half, cutsLeft - 1, solids);
        }
        return;
    }
    const auto volumeOfPrism = [](const Solid& solid) { return signedArea(solid.outline) * solid.height; };
    const Solid tightest =
        std::ranges::min({prismAlong(facets, 2), prismAlong(facets, 0), prismAlong(facets, 1)}, {}, volumeOfPrism);
    if (volumeOfPrism(tightest) > 1e-6)
        solids.push_back(tightest);
}

} // namespace

std::vector<Solid> solidsAround(const Mesh& mesh) {
    Facets facets;
    for (const auto& [a, b, c] : mesh.triangles)
        facets.push_back({mesh.vertices[a].position, mesh.vertices[b].position, mesh.vertices[c].position});
    std::vector<Solid> solids;
    enclose(facets, 3, solids);
    return solids;
}

} // namespace trunnion
