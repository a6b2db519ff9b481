#include "ui/render/shape.h"

#include "ui/widgets/long_work.h"

#include <meshoptimizer.h>

namespace trunnion::render {
namespace {

using Indices = std::vector<std::uint32_t>;

constexpr float firstError = 0.08F;
constexpr float coarsestWithEdges = 0.4F;
constexpr float holeRadius = 2;

LevelVertex levelVertexOf(const Vertex& vertex) {
    Colour own = vertex.colour;
    if (own.alpha != 0)
        own.alpha = isBareMetal(own) ? 255 : 128;
    return {vertex.position, vertex.normal, own};
}

/// Simplifies a mesh as one surface, although its sharp edges have separate vertices on each side.
class Simplifier {
public:
    Simplifier(const Mesh& mesh, float grain) : vertices_(mesh.vertices), grain_(grain), place_(vertices_.size()) {
        for (const Triangle& triangle : mesh.triangles)
            exact_.insert(exact_.end(), triangle.begin(), triangle.end());
        std::map<std::array<long, 3>, std::uint32_t> firstAt;
        for (std::uint32_t i = 0; i < vertices_.size(); ++i) {
            const glm::vec3 key = vertices_[i].position * 1000.F;
            place_[i] =
                firstAt.try_emplace({std::lround(key.x), std::lround(key.y), std::lround(key.z)}, i).first->second;
            twins_.emplace(place_[i], i);
        }
    }

    [[nodiscard]] Level exact() const { return levelOf(exact_, 0); }

    [[nodiscard]] Level within(float error) const {
        Indices welded(exact_.size());
        std::ranges::transform(exact_, welded.begin(), [&](std::uint32_t index) { return place_[index]; });
        const float* points = &vertices_.front().position.x;
        const float scale = meshopt_simplifyScale(points, vertices_.size(), sizeof(Vertex));
        Indices kept(welded.size());
        kept.resize(meshopt_simplify(kept.data(), welded.data(), welded.size(), points, vertices_.size(),
                                     sizeof(Vertex), 0, error / scale, 0, nullptr));
        for (std::size_t i = 0; i < kept.size(); i += 3)
            chooseSides(std::span(kept).subspan(i, 3));
        return levelOf(kept, error);
    }

private:
    /// Gives each corner the vertex at its place whose normal suits the triangle best.
    void chooseSides(std::span<std::uint32_t> corners) const {
        const glm::vec3 origin = vertices_[corners[0]].position;
        const glm::vec3 normal =
            glm::cross(vertices_[corners[1]].position - origin, vertices_[corners[2]].position - origin);
        for (std::uint32_t& corner : corners) {
            const auto [first, last] = twins_.equal_range(corner);
            corner = std::ranges::max_element(first, last, {}, [&](const auto& twin) {
                         return glm::dot(vertices_[twin.second].normal, normal);
                     })->second;
        }
    }

    [[nodiscard]] Indices sharpEdgesOf(const Indices& triangles) const {
        const auto creased = [&](std::uint32_t a, std::uint32_t b) {
            return glm::dot(vertices_[a].normal, vertices_[b].normal) < 0.85F;
        };
        const auto keyOf = [&](std::uint32_t from, std::uint32_t to) {
            return std::uint64_t{place_[from]} << 32U | place_[to];
        };
        Indices edges;
        std::unordered_map<std::uint64_t, std::pair<std::uint32_t, std::uint32_t>> met;
        for (std::size_t i = 0; i < triangles.size(); ++i) {
            const std::uint32_t from = triangles[i];
            const std::uint32_t to = triangles[i % 3 == 2 ? i - 2 : i + 1];
            const auto other = met.find(keyOf(to, from));
            if (other == met.end())
                met.try_emplace(keyOf(from, to), from, to);
            else if (creased(from, other->second.second) && creased(to, other->second.first))
                edges.insert(edges.end(), {from, to});
        }
        return edges;
    }

    [[nodiscard]] Level levelOf(const Indices& triangles, float error) const {
        Level level{.error = error, .triangles = triangles};
        if (error <= coarsestWithEdges * grain_)
            level.edges = sharpEdgesOf(triangles);
        std::unordered_map<std::uint32_t, std::uint32_t> renumbered;
        for (Indices* indices : {&level.triangles, &level.edges})
            for (std::uint32_t& index : *indices) {
                const auto [entry, isNew] = renumbered.try_emplace(index, level.vertices.size());
                if (isNew)
                    level.vertices.push_back(levelVertexOf(vertices_[index]));
                index = entry->second;
            }
        return level;
    }

    const std::vector<Vertex>& vertices_;
    float grain_;
    Indices exact_;
    Indices place_; ///< The first vertex at each vertex's position.
    std::multimap<std::uint32_t, std::uint32_t> twins_;
};

/// One large mesh holds the window as long as many small ones.
void announceWorkOn(const Mesh& mesh) {
    constexpr std::size_t manyTriangles = 15'000;
    if (mesh.triangles.size() > manyTriangles)
        announceLongWork();
    else
        announceIfHeld();
}

} // namespace

// Colours do not say what they are made of, but zinc, steel and brass are not colours that parts are painted.
bool isBareMetal(Colour colour) {
    const QColor hsv = QColor(colour.red, colour.green, colour.blue).toHsv();
    const bool steel = hsv.saturation() < 40 && hsv.value() > 110 && hsv.value() < 232;
    const bool brass = hsv.hue() >= 30 && hsv.hue() <= 52 && hsv.saturation() < 200 && hsv.value() < 228;
    return steel || brass;
}

std::vector<Level> levelsOf(const PartDefinition& part, float maxError) {
    const Mesh& mesh = part.mesh();
    // An item's details are as much larger than a part's as it is.
    constexpr double partSize = 80;
    const float grain = part.item ? static_cast<float>(glm::length(part.bounds.size()) / partSize) : 1;
    const Simplifier simplifier(mesh, grain);
    std::vector<Level> levels{simplifier.exact()};
    if (mesh.triangles.empty())
        return levels;
    std::optional<Level> sheets = part.item ? std::nullopt : sheetsOf(levels.front());
    for (float error = firstError * grain; error < (sheets ? sheets->error : maxError); error *= 3) {
        Level level = simplifier.within(error);
        if (!level.triangles.empty() && level.cost() * 5 < levels.back().cost() * 4)
            levels.push_back(std::move(level));
    }
    if (sheets && sheets->cost() < levels.back().cost())
        levels.push_back(std::move(*sheets));
    return levels;
}

Shape::Shape(const PartDefinition& part, bool mirrored)
    : centre(part.bounds.centre()), isItem(part.item), isMoulded(part.system == PartSystem::LDraw), part_(&part),
      mirrored_(mirrored) {
    const glm::vec3 half = part.bounds.size() / 2.0;
    for (int axis = 0; axis < 3; ++axis)
        halfAxes[axis][axis] = std::max(half[axis], 0.01F);
    std::ranges::sort(halfAxes, std::greater(), [](const glm::vec3& axis) { return glm::length(axis); });
    // A card has neither the corners nor the holes of the part, however thin that is.
    cardError_ = std::min(0.4F * glm::length(halfAxes[1]),
                          isItem ? glm::length(half) : 2 * glm::length(halfAxes[2]) + holeRadius);
    if (!isMoulded)
        return;
    announceIfHeld();
    cardError_ *= 2 * mouldedErrorShare;
    if (std::optional<Level> glazing = glazingOf(part.mesh()))
        glazing_ = facingOut(std::move(*glazing));
}

Level Shape::facingOut(Level level) const {
    if (mirrored_)
        std::ranges::reverse(level.triangles);
    return level;
}

const Level& Shape::meshWithin(float error) {
    if (!levels_ && (!isMoulded || error >= finestMouldedError * mouldedErrorShare)) {
        announceWorkOn(part_->mesh());
        levels_ = isMoulded ? coarseMouldedLevels(part_->mesh(), cardError_) : levelsOf(*part_, cardError_);
        for (Level& level : *levels_)
            level = facingOut(std::move(level));
    }
    if (levels_)
        if (const auto beyond = std::ranges::upper_bound(*levels_, error, {}, &Level::error);
            beyond != levels_->begin())
            return *std::prev(beyond);
    if (!exact_) {
        announceWorkOn(part_->mesh());
        exact_ = facingOut(exactMouldedLevel(part_->mesh()));
    }
    return *exact_;
}

const std::vector<glm::vec3>& Shape::extremes() {
    const std::vector<Vertex>& vertices = part_->mesh().vertices;
    if (!extremes_.empty() || vertices.empty())
        return extremes_;
    constexpr int directions = 96;
    for (int i = 0; i < directions; ++i) {
        // A golden-angle spiral spreads the directions evenly; the part's own proportions then flatten them.
        const float height = 1 - (2.F * i + 1) / directions;
        const glm::vec2 around =
            std::sqrt(1 - height * height) * glm::vec2(std::cos(2.39996F * i), std::sin(2.39996F * i));
        const glm::vec3 direction = glm::vec3(around, height) / (halfAxes[0] + halfAxes[1] + halfAxes[2]);
        const glm::vec3 point = std::ranges::max(vertices, {}, [&](const Vertex& vertex) {
                                    return glm::dot(vertex.position, direction);
                                }).position;
        if (std::ranges::find(extremes_, point) == extremes_.end())
            extremes_.push_back(point);
    }
    return extremes_;
}

} // namespace trunnion::render
