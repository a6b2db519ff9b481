#include "core/ldraw/source.h"

#include "core/base/scattered.h"

#include <boost/pending/disjoint_sets.hpp>
#include <tsl/robin_map.h>

namespace trunnion::ldraw {
namespace {

/// Points of a file that are this close are one, in millimetres.
constexpr double weldingGrain = 0.004;

using PointIndex = std::uint32_t;

/// Names the line between two points, whichever way it runs.
std::uint64_t seamOf(PointIndex a, PointIndex b) {
    return std::uint64_t{std::min(a, b)} << 32U | std::max(a, b);
}

/// What a file takes over from the one that refers to it.
struct Inherited {
    Transform transform{Mat3(unit)};
    Colour colour{0, 0, 0, 0};
    bool inverted = false;
    bool clipped = true;
};

struct Face {
    std::uint32_t firstCorner;
    std::uint32_t corners;
    glm::vec3 area;
    glm::vec3 normal;
    Colour colour;
};

struct Corner {
    PointIndex point;
    std::uint32_t face;
};

/// Flattens a file, and rounds off its faces where its lines say that they are smooth.
class Mesher {
public:
    explicit Mesher(const Source& source) : source_(source), colours_(source.library->colours()) {}

    void add(const File& file, const Inherited& from) {
        const bool reversed = from.inverted != (glm::determinant(from.transform.linear) < 0);
        for (const Element& element : file.elements)
            if (element.stroke == Stroke::Edge || element.stroke == Stroke::ConditionalEdge)
                addLine(element, from.transform);
            else
                addPolygon(element, from, reversed);
        for (const Reference& reference : file.references)
            if (const File* inner = source_.find(reference.name))
                add(*inner, {from.transform * reference.transform, colourOf(reference.colour, from),
                             from.inverted != reference.inverted,
                             inner->kind == FileKind::Part || (from.clipped && reference.clipped)});
    }

    Mesh finish() && {
        boost::disjoint_sets_with_storage<> fans(corners_.size());
        joinSmoothCorners(fans);
        std::vector<glm::vec3> normals(corners_.size(), glm::vec3(0));
        for (std::size_t i = 0; i < corners_.size(); ++i)
            normals[fans.find_set(i)] += faces_[corners_[i].face].area;

        constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
        std::vector<std::uint32_t> vertexOfFan(corners_.size(), none);
        const auto vertexAt = [&](std::size_t corner) {
            const std::size_t fan = fans.find_set(corner);
            const Face& face = faces_[corners_[corner].face];
            if (vertexOfFan[fan] == none || mesh_.vertices[vertexOfFan[fan]].colour != face.colour) {
                vertexOfFan[fan] = mesh_.vertices.size();
                const bool sound = glm::dot(normals[fan], face.normal) > 0;
                mesh_.vertices.push_back(
                    {points_[corners_[corner].point], sound ? glm::normalize(normals[fan]) : face.normal, face.colour});
            }
            return vertexOfFan[fan];
        };
        for (const Face& face : faces_)
            for (std::uint32_t i = face.firstCorner + 2; i < face.firstCorner + face.corners; ++i)
                mesh_.triangles.push_back({vertexAt(face.firstCorner), vertexAt(i - 1), vertexAt(i)});
        return std::move(mesh_);
    }

private:
    [[nodiscard]] Colour colourOf(ColourCode code, const Inherited& from) const {
        return code == ColourCode::Main ? from.colour : colours_[code];
    }

    PointIndex pointAt(const Vec3& place) {
        constexpr double farthest = 1e6;
        const Vec3 within = glm::any(glm::isnan(place)) ? Vec3(0) : glm::clamp(place, -farthest, farthest);
        // The grid is shifted so that round numbers do not lie on the borders of its cells.
        const auto [known, isNew] = welded_.try_emplace(glm::floor(within / weldingGrain + 0.4871), points_.size());
        if (isNew)
            points_.emplace_back(within);
        return known->second;
    }

    void addLine(const Element& line, const Transform& transform) {
        const PointIndex from = pointAt(transform.point(line.points[0]));
        const PointIndex to = pointAt(transform.point(line.points[1]));
        const auto [known, isNew] = lines_.try_emplace(seamOf(from, to), line.stroke);
        if (from == to || (!isNew && (known->second == Stroke::Edge || line.stroke != Stroke::Edge)))
            return;
        known.value() = line.stroke;
        EdgeLine& edge = mesh_.edges.emplace_back(EdgeLine{{points_[from], points_[to]}});
        if (line.stroke == Stroke::ConditionalEdge)
            edge.beside = {transform.point(line.points[2]), transform.point(line.points[3])};
    }

    void addPolygon(const Element& polygon, const Inherited& from, bool reversed) {
        std::array<PointIndex, 4> all{};
        const std::span points(all.data(), static_cast<std::size_t>(polygon.stroke));
        for (std::size_t i = 0; i < points.size(); ++i)
            points[i] = pointAt(from.transform.point(polygon.points.at(i)));
        if (points.size() == 4)
            untwist(points);
        if (reversed)
            std::ranges::reverse(points);
        addFace(points, colourOf(polygon.colour, from));
        if (!polygon.wound || !from.clipped) {
            std::ranges::reverse(points);
            addFace(points, colourOf(polygon.colour, from));
        }
    }

    [[nodiscard]] glm::vec3 areaOf(PointIndex a, PointIndex b, PointIndex c) const {
        return glm::cross(points_[b] - points_[a], points_[c] - points_[a]);
    }

    /// Older files have quads whose corners are out of order, or that are concave.
    void untwist(std::span<PointIndex> quad) const {
        const auto splits = [&](int a, int b, int c, int d) {
            return glm::dot(areaOf(quad[a], quad[b], quad[c]), areaOf(quad[a], quad[c], quad[d])) >= 0;
        };
        if (splits(0, 1, 2, 3))
            return;
        if (splits(1, 2, 3, 0))
            std::ranges::rotate(quad, quad.begin() + 1);
        else
            std::swap(quad[2], splits(0, 1, 3, 2) ? quad[3] : quad[1]);
    }

    void addFace(std::span<const PointIndex> points, Colour colour) {
        glm::vec3 area = areaOf(points[0], points[1], points[2]);
        if (points.size() == 4)
            area += areaOf(points[0], points[2], points[3]);
        if (!std::isnormal(glm::dot(area, area)))
            return;
        const auto face = static_cast<std::uint32_t>(faces_.size());
        faces_.push_back({static_cast<std::uint32_t>(corners_.size()), static_cast<std::uint32_t>(points.size()), area,
                          glm::normalize(area), colour});
        for (const PointIndex point : points)
            corners_.push_back({point, face});
    }

    [[nodiscard]] std::uint32_t after(std::uint32_t corner) const {
        const Face& face = faces_[corners_[corner].face];
        return corner + 1 == face.firstCorner + face.corners ? face.firstCorner : corner + 1;
    }

    /// The cosine of the sharpest bend that is still smooth along a seam.
    [[nodiscard]] float smoothnessAt(std::uint64_t seam) const {
        const auto line = lines_.find(seam);
        return line == lines_.end() ? 0.9F : line->second == Stroke::Edge ? 0.9999F : 0.2F;
    }

    void joinSmoothCorners(boost::disjoint_sets_with_storage<>& fans) const {
        std::vector<std::pair<std::uint64_t, std::uint32_t>> sides;
        sides.reserve(corners_.size());
        for (std::uint32_t corner = 0; corner < corners_.size(); ++corner)
            sides.emplace_back(seamOf(corners_[corner].point, corners_[after(corner)].point), corner);
        std::ranges::sort(sides);
        constexpr std::size_t mostAtASeam = 6;
        for (std::size_t i = 0; i < sides.size(); ++i) {
            const auto [seam, one] = sides[i];
            for (std::size_t j = i + 1; j < std::min(sides.size(), i + mostAtASeam) && sides[j].first == seam; ++j) {
                const std::uint32_t other = sides[j].second;
                const float bend = glm::dot(faces_[corners_[one].face].normal, faces_[corners_[other].face].normal);
                if (corners_[one].point != corners_[other].point && bend > smoothnessAt(seam)) {
                    fans.union_set(one, after(other));
                    fans.union_set(after(one), other);
                }
            }
        }
    }

    const Source& source_;
    const Colours& colours_;
    std::vector<glm::vec3> points_;
    tsl::robin_map<glm::i64vec3, PointIndex, Scattered> welded_;
    tsl::robin_map<std::uint64_t, Stroke, Scattered> lines_;
    std::vector<Face> faces_;
    std::vector<Corner> corners_;
    Mesh mesh_{.open = true};
};

} // namespace

Mesh meshOf(const File& file, const Source& source) {
    Mesher mesher(source);
    mesher.add(file, {});
    return std::move(mesher).finish();
}

} // namespace trunnion::ldraw
