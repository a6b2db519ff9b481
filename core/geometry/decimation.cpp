#include "core/geometry/decimation.h"

#include <bit>

namespace trunnion {
namespace {

using Index = std::uint32_t;
using Pair = std::array<Index, 2>;

/// The weighted sum of a point's squared distances from some planes.
struct Quadric {
    Mat3 square{0};
    Vec3 linear{0};
    double constant = 0;
    double weight = 0;

    static Quadric ofPlane(const Vec3& normal, const Vec3& through, double weight) {
        const double offset = -glm::dot(normal, through);
        return {glm::outerProduct(normal, normal) * weight, normal * offset * weight, offset * offset * weight, weight};
    }
    static Quadric ofLine(const Vec3& from, const Vec3& to, double weight) {
        const Vec3 along = glm::normalize(to - from);
        const Mat3 across = (Mat3(1) - glm::outerProduct(along, along)) * weight;
        return {across, -(across * from), glm::dot(from, across * from), weight};
    }

    void operator+=(const Quadric& other) {
        square += other.square;
        linear += other.linear;
        constant += other.constant;
        weight += other.weight;
    }
    [[nodiscard]] double meanAt(const Vec3& point) const {
        return (glm::dot(point, square * point + 2.0 * linear) + constant) / (weight + 1e-12);
    }
};

struct Collapse {
    float cost;
    Index from;
    Index to;
};

/// Moves corners onto their neighbours, the least noticeable first.
class Decimator {
public:
    explicit Decimator(const Mesh& mesh) : mesh_(mesh) {
        weld();
        quadrics_.resize(points_.size());
        movedTo_.resize(points_.size());
        std::iota(movedTo_.begin(), movedTo_.end(), 0);
        weighFaces();
        for (const auto& [from, to] : lines_)
            holdToLine(from, to, 0.5);
    }

    void coarsenTo(float error) {
        // A round that achieves little is not worth another.
        while (collapseSome(error * error) > faces_.size() / 64) {
        }
        dropRepeats(faces_);
        dropRepeats(lines_);
    }

    [[nodiscard]] Mesh result(float error) const {
        Mesh coarse{.open = true};
        std::vector<Index> kept(mesh_.vertices.size(), none);
        for (const Triangle& face : faces_) {
            const glm::vec3 area = areaOf(face);
            if (!std::isnormal(glm::dot(area, area)))
                continue;
            Triangle& corners = coarse.triangles.emplace_back();
            std::ranges::transform(face, corners.begin(),
                                   [&](Index point) { return vertexFor(point, glm::normalize(area), kept, coarse); });
        }
        // A line that is hardly longer than the error would be a speck.
        for (const auto& [from, to] : lines_)
            if (glm::distance(points_[from].position, points_[to].position) > 3 * error)
                coarse.edges.push_back({{points_[from].position, points_[to].position}});
        return coarse;
    }

private:
    static constexpr Index none = std::numeric_limits<Index>::max();

    /// Vertices of one place and colour, so that the outline of a print is a border.
    struct Point {
        glm::vec3 position;
        Index firstTwin = 0;
        Index endTwin = 0;
    };

    void weld() {
        using Key = std::array<std::uint32_t, 4>;
        const auto keyOf = [](const glm::vec3& at, Colour colour) {
            const auto bits = std::bit_cast<std::array<std::uint32_t, 3>>(at + 0.F);
            return Key{bits[0], bits[1], bits[2], std::bit_cast<std::uint32_t>(colour)};
        };
        std::vector<std::pair<Key, Index>> sorted;
        for (Index i = 0; i < mesh_.vertices.size(); ++i)
            sorted.emplace_back(keyOf(mesh_.vertices[i].position, mesh_.vertices[i].colour), i);
        std::ranges::sort(sorted);
        std::vector<Index> pointOf(sorted.size());
        for (Index i = 0; i < sorted.size(); ++i) {
            if (i == 0 || sorted[i].first != sorted[i - 1].first)
                points_.push_back({mesh_.vertices[sorted[i].second].position, i});
            points_.back().endTwin = i + 1;
            pointOf[sorted[i].second] = points_.size() - 1;
            twins_.push_back(sorted[i].second);
        }
        for (const auto& [a, b, c] : mesh_.triangles)
            faces_.push_back({pointOf[a], pointOf[b], pointOf[c]});

        std::map<Key, Index> offSurface;
        const auto pointAt = [&](const glm::vec3& at) {
            const Key key = keyOf(at, {0, 0, 0, 0});
            const auto found = std::ranges::lower_bound(sorted, std::pair(key, Index{0}));
            if (found != sorted.end() && mesh_.vertices[found->second].position == at)
                return pointOf[found->second];
            const auto [known, isNew] = offSurface.try_emplace(key, points_.size());
            if (isNew)
                points_.push_back({at});
            return known->second;
        };
        for (const EdgeLine& edge : mesh_.edges)
            if (!edge.beside && edge.ends[0] != edge.ends[1])
                lines_.push_back({pointAt(edge.ends[0]), pointAt(edge.ends[1])});
    }

    [[nodiscard]] glm::vec3 areaOf(const Triangle& face) const {
        const glm::vec3& origin = points_[face[0]].position;
        return glm::cross(points_[face[1]].position - origin, points_[face[2]].position - origin);
    }

    void holdToLine(Index from, Index to, double strength) {
        const Vec3 start = points_[from].position;
        const Vec3 end = points_[to].position;
        const Quadric line = Quadric::ofLine(start, end, strength * glm::distance(start, end));
        quadrics_[from] += line;
        quadrics_[to] += line;
    }

    void weighFaces() {
        std::vector<std::pair<std::uint64_t, glm::vec3>> sides;
        for (const Triangle& face : faces_) {
            const float area = glm::length(areaOf(face));
            if (area < 1e-9F)
                continue;
            const glm::vec3 normal = areaOf(face) / area;
            const Quadric plane = Quadric::ofPlane(normal, points_[face[0]].position, std::sqrt(area));
            for (std::size_t i = 0; i < 3; ++i) {
                quadrics_[face[i]] += plane;
                const auto [low, high] = std::minmax(face[i], face[(i + 1) % 3]);
                sides.emplace_back(std::uint64_t{low} << 32U | high, normal);
            }
        }
        // A side that no other face shares, but for the same face turned over, would open a gap if it moved.
        std::ranges::sort(sides, {}, [](const auto& side) { return side.first; });
        for (std::size_t i = 0, next = 0; i < sides.size(); i = next) {
            while (next < sides.size() && sides[next].first == sides[i].first)
                ++next;
            if (next == i + 1 || (next == i + 2 && glm::dot(sides[i].second, sides[i + 1].second) < -0.999F))
                holdToLine(sides[i].first >> 32U, static_cast<Index>(sides[i].first), 2);
        }
    }

    /// Each corner's cheapest move, if that costs no more than `most`.
    [[nodiscard]] std::vector<Collapse> candidates(float most) const {
        std::vector<Collapse> best(points_.size(), {most, none, none});
        const auto consider = [&](Index from, Index to) {
            const auto cost = static_cast<float>(quadrics_[from].meanAt(points_[to].position));
            if (cost < best[from].cost && refused_[from] != to)
                best[from] = {cost, from, to};
        };
        for (const Triangle& face : faces_)
            for (std::size_t i = 0; i < 3; ++i) {
                consider(face[i], face[(i + 1) % 3]);
                consider(face[i], face[(i + 2) % 3]);
            }
        for (const auto& [from, to] : lines_) {
            consider(from, to);
            consider(to, from);
        }
        std::erase_if(best, [](const Collapse& collapse) { return collapse.from == none; });
        std::ranges::sort(best, {}, [](const Collapse& collapse) { return std::pair(collapse.cost, collapse.from); });
        return best;
    }

    /// Whether a face that is large enough to see would turn over.
    [[nodiscard]] bool folds(const Collapse& collapse, std::span<const Index> around, float speck) const {
        return std::ranges::any_of(around, [&](Index index) {
            Triangle face = faces_[index];
            std::ranges::transform(face, face.begin(), [&](Index point) { return movedTo_[point]; });
            const glm::vec3 before = areaOf(face);
            std::ranges::replace(face, collapse.from, collapse.to);
            const glm::vec3 after = areaOf(face);
            return glm::dot(before, after) < 0 && glm::length(after) > speck;
        });
    }

    std::size_t collapseSome(float most) {
        std::vector<Index> starts(points_.size() + 2);
        for (const Triangle& face : faces_)
            for (const Index point : face)
                ++starts[point + 2];
        std::partial_sum(starts.begin(), starts.end(), starts.begin());
        std::vector<Index> around(faces_.size() * 3);
        for (Index index = 0; index < faces_.size(); ++index)
            for (const Index point : faces_[index])
                around[starts[point + 1]++] = index;

        refused_.resize(points_.size(), none);
        std::vector<bool> touched(points_.size());
        std::size_t done = 0;
        for (const Collapse& collapse : candidates(most)) {
            const auto& [cost, from, to] = collapse;
            if (touched[from] || movedTo_[to] != to)
                continue;
            if (folds(collapse, std::span(around).subspan(starts[from], starts[from + 1] - starts[from]), most)) {
                refused_[from] = to;
                continue;
            }
            movedTo_[from] = to;
            quadrics_[to] += quadrics_[from];
            touched[to] = true;
            ++done;
        }
        follow(faces_);
        follow(lines_);
        return done;
    }

    /// Moves the corners of faces or lines, and drops those that have shrunk to nothing.
    template <class Corners>
    void follow(std::vector<Corners>& shapes) const {
        for (Corners& shape : shapes) {
            std::ranges::transform(shape, shape.begin(), [&](Index point) { return movedTo_[point]; });
            std::ranges::rotate(shape, std::ranges::min_element(shape));
        }
        std::erase_if(shapes, [](const Corners& shape) {
            return shape.front() == shape.back() || std::ranges::adjacent_find(shape) != shape.end();
        });
    }

    template <class Corners>
    static void dropRepeats(std::vector<Corners>& shapes) {
        std::ranges::sort(shapes);
        shapes.erase(std::unique(shapes.begin(), shapes.end()), shapes.end());
    }

    /// The vertex at a corner whose normal suits a face best, or else a new one.
    Index vertexFor(Index point, const glm::vec3& normal, std::vector<Index>& kept, Mesh& coarse) const {
        const auto twins =
            std::span(twins_).subspan(points_[point].firstTwin, points_[point].endTwin - points_[point].firstTwin);
        const auto likeness = [&](Index twin) { return glm::dot(mesh_.vertices[twin].normal, normal); };
        const Index best = twins.empty() ? none : std::ranges::max(twins, {}, likeness);
        if (best == none || likeness(best) < 0.5F) {
            coarse.vertices.push_back({points_[point].position, normal});
            if (best != none)
                coarse.vertices.back().colour = mesh_.vertices[best].colour;
            return coarse.vertices.size() - 1;
        }
        if (kept[best] == none) {
            kept[best] = coarse.vertices.size();
            coarse.vertices.push_back(mesh_.vertices[best]);
        }
        return kept[best];
    }

    const Mesh& mesh_;
    std::vector<Point> points_;
    std::vector<Index> twins_;
    std::vector<Triangle> faces_;
    std::vector<Pair> lines_;
    std::vector<Quadric> quadrics_;
    std::vector<Index> movedTo_;
    std::vector<Index> refused_; ///< The last move of each corner that would have folded a face.
};

} // namespace

std::vector<Mesh> decimated(const Mesh& mesh, std::span<const float> errors) {
    Decimator decimator(mesh);
    std::vector<Mesh> meshes;
    for (const float error : errors) {
        decimator.coarsenTo(error);
        meshes.push_back(decimator.result(error));
    }
    return meshes;
}

} // namespace trunnion
