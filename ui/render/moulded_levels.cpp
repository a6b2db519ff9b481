#include "ui/render/level_cache.h"
#include "ui/render/shape.h"

namespace trunnion::render {
namespace {

/// Up to this error, the contours of the true shape still lie on a level.
constexpr float coarsestWithContours = 0.15F;

bool isGlazing(const Mesh& mesh, const Triangle& triangle) {
    const std::uint8_t alpha = mesh.vertices[triangle[0]].colour.alpha;
    return alpha > 0 && alpha < 200;
}

Level levelOf(const Mesh& mesh, bool glazing) {
    Level level{.moulded = true};
    for (const Vertex& vertex : mesh.vertices) {
        Colour own = vertex.colour;
        own.alpha = own.alpha == 0 ? 0 : 128;
        level.vertices.push_back({vertex.position, vertex.normal, own});
    }
    for (const Triangle& triangle : mesh.triangles)
        if (isGlazing(mesh, triangle) == glazing)
            level.triangles.insert(level.triangles.end(), triangle.begin(), triangle.end());
    return level;
}

/// Lines that meet share a vertex, so that it is worked out once.
void addEdges(Level& level, const Mesh& mesh) {
    std::map<std::array<float, 3>, std::uint32_t> vertexAt;
    for (const EdgeLine& edge : mesh.edges)
        for (const glm::vec3& end : std::span(edge.ends).first(edge.beside ? 0 : 2)) {
            const auto [known, isNew] = vertexAt.try_emplace({end.x, end.y, end.z}, level.vertices.size());
            if (isNew)
                level.vertices.push_back({end});
            level.edges.push_back(known->second);
        }
}

void addContours(Level& level, const Mesh& mesh) {
    for (const auto& [ends, beside] : mesh.edges)
        if (beside)
            level.contours.insert(level.contours.end(), {{ends[0], ends[1], *beside}, {ends[1], ends[0], *beside}});
}

} // namespace

Level exactMouldedLevel(const Mesh& mesh) {
    Level level = levelOf(mesh, false);
    addEdges(level, mesh);
    addContours(level, mesh);
    return level;
}

std::optional<Level> glazingOf(const Mesh& mesh) {
    const bool glazed =
        std::ranges::any_of(mesh.triangles, [&](const Triangle& each) { return isGlazing(mesh, each); });
    return glazed ? std::optional(levelOf(mesh, true)) : std::nullopt;
}

std::vector<Level> coarseMouldedLevels(const Mesh& mesh, float maxError) {
    std::vector<float> errors;
    for (float error = finestMouldedError; error * mouldedErrorShare < maxError; error *= 1.6F)
        errors.push_back(error);
    const std::vector<Mesh> meshes = cachedDecimation(mesh, errors);
    std::vector<Level> levels;
    for (std::size_t i = 0; i < meshes.size() && !meshes[i].triangles.empty(); ++i) {
        Level level = levelOf(meshes[i], false);
        level.error = errors[i] * mouldedErrorShare;
        addEdges(level, meshes[i]);
        if (errors[i] <= coarsestWithContours)
            addContours(level, mesh);
        if (levels.empty() || level.cost() * 6 < levels.back().cost() * 5)
            levels.push_back(std::move(level));
    }
    return levels;
}

} // namespace trunnion::render
