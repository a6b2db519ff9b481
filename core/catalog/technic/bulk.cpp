#include "core/catalog/technic/bulk.h"

#include "core/catalog/technic/columns.h"
#include "core/geometry/sweep.h"

namespace trunnion::technic {
namespace {

/// Collects a part's faces, and the volume inside them.
class Faces {
public:
    Faces(const ldraw::File& file, const ldraw::Source& source) : source_(source) {
        add(file, {Mat3(ldraw::unit)}, 1, true);
    }

    std::vector<Facet> facets;
    Box bounds;
    double volume = 0;

private:
    void add(const ldraw::File& file, const ldraw::Transform& transform, double outwards, bool kept) {
        const double sign = glm::determinant(transform.linear) < 0 ? -outwards : outwards;
        for (const ldraw::Element& element : file.elements) {
            const int corners = element.stroke == ldraw::Stroke::Quad       ? 4
                                : element.stroke == ldraw::Stroke::Triangle ? 3
                                                                            : 0;
            std::array<Vec3, 4> at{};
            for (int i = 0; i < corners; ++i) {
                at.at(i) = transform.point(element.points.at(i));
                if (kept)
                    bounds.add(at.at(i));
            }
            for (int i = 2; i < corners; ++i) {
                if (element.wound)
                    volume += sign * glm::dot(at[0] - apex_, glm::cross(at.at(i - 1) - at[0], at.at(i) - at[0])) / 6;
                if (kept)
                    facets.push_back({at[0], at.at(i - 1), at.at(i)});
            }
        }
        for (const ldraw::Reference& reference : file.references)
            if (const ldraw::File* child = childNamed(reference.name)) {
                const ldraw::Transform inner = transform * reference.transform;
                const double facing = reference.inverted ? -outwards : outwards;
                if (kept && reference.name.starts_with("stud"))
                    addStud(*child, inner, facing);
                else
                    add(*child, inner, facing, kept);
            }
    }

    /// A stud is open at its foot, so its volume is taken from there. Its faces would only collide.
    void addStud(const ldraw::File& file, const ldraw::Transform& transform, double outwards) {
        apex_ = transform.offset;
        add(file, transform, outwards, false);
        apex_ = Vec3(0);
    }

    const ldraw::File* childNamed(const std::string& name) {
        const auto [entry, isNew] = files_.try_emplace(name);
        return isNew ? entry->second = source_.find(name) : entry->second;
    }

    const ldraw::Source& source_;
    std::unordered_map<std::string_view, const ldraw::File*> files_;
    Vec3 apex_{0};
};

Millimetres radiusAbout(int axis, const Vec3& point) {
    return glm::length(Vec2(point[(axis + 1) % 3], point[(axis + 2) % 3]));
}

/// The axis of the part's frame from which it reaches equally far every way.
std::optional<int> roundAxisOf(const Faces& faces) {
    for (const int axis : {2, 0, 1}) {
        const int u = (axis + 1) % 3;
        const int v = (axis + 2) % 3;
        const Millimetres limit =
            1.08 * std::min({faces.bounds.max[u], faces.bounds.max[v], -faces.bounds.min[u], -faces.bounds.min[v]});
        if (limit > 0 && std::ranges::all_of(faces.facets, [&](const Facet& facet) {
                return std::ranges::all_of(facet,
                                           [&](const Vec3& corner) { return radiusAbout(axis, corner) < limit; });
            }))
            return axis;
    }
    return std::nullopt;
}

/// A cylinder for each marked step in the radius.
std::vector<Solid> cylindersAround(const Faces& faces, int axis) {
    constexpr double smallestStep = 1.4;
    const Span whole{faces.bounds.min[axis], faces.bounds.max[axis]};
    const int slices = std::clamp(static_cast<int>(std::lround(whole.length() / 2)), 1, 32);
    const Millimetres thickness = std::max(whole.length() / slices, 1e-3);
    const auto sliceAt = [&](Millimetres at) {
        return std::clamp(static_cast<int>(std::floor((at - whole.from) / thickness)), 0, slices - 1);
    };
    std::vector<Millimetres> radii(slices);
    for (const auto& [a, b, c] : faces.facets) {
        const auto [low, high] = std::minmax({a[axis], b[axis], c[axis]});
        const Millimetres radius = std::max({radiusAbout(axis, a), radiusAbout(axis, b), radiusAbout(axis, c)});
        for (int slice = sliceAt(low + shortfall); slice <= sliceAt(high - shortfall); ++slice)
            radii[slice] = std::max(radii[slice], radius);
    }
    std::vector<Solid> solids;
    for (int first = 0, last = 0; first < slices; first = last) {
        Span range{radii[first], radii[first]};
        for (; last < slices && std::max(range.to, radii[last]) <= smallestStep * std::min(range.from, radii[last]);
             ++last)
            range = {std::min(range.from, radii[last]), std::max(range.to, radii[last])};
        const Span along = shortened({whole.from + first * thickness, whole.from + last * thickness});
        if (range.to > 0)
            solids.push_back({frameAlong(axis) * Pose{zAxis * along.from}, {Vec2(0)}, range.to, along.length()});
    }
    return solids;
}

/// The faces give the mass, and the solids spread it. Faces that do not close, or have no known winding, give an
/// unlikely volume; then the part is taken to be as hollow as most.
MassProperties massWithin(const std::vector<Solid>& solids, double volume, double density) {
    constexpr double usualShare = 0.45;
    MassProperties filled;
    for (const Solid& solid : solids) {
        const Contour outline = solid.rounding > 0 ? regularPolygon(8, 1.95 * solid.rounding) : solid.outline;
        filled += massOf(extruded({outline}, {0, solid.height}).moved(solid.frame), 1);
    }
    if (filled.mass <= Grams(0))
        return {};
    const double share = volume / filled.mass.value;
    const double scale = density * (share > 0.04 && share < 1.6 ? share : usualShare);
    return {filled.mass * scale, filled.centre, filled.inertia * scale};
}

} // namespace

Bulk bulkOf(const ldraw::File& file, const ldraw::Source& source, double density) {
    const Faces faces(file, source);
    Bulk bulk{.bounds = faces.bounds};
    if (faces.facets.empty())
        return bulk;
    if (const auto axis = roundAxisOf(faces)) {
        bulk.solids = cylindersAround(faces, *axis);
        bulk.roundAbout = Ray{Vec3(0), Mat3(1)[*axis]};
    } else
        bulk.solids = columnsAround(faces.facets, faces.bounds);
    bulk.mass = massWithin(bulk.solids, faces.volume, density);
    return bulk;
}

} // namespace trunnion::technic
