#include "ui/render/panes.h"

#include "ui/widgets/long_work.h"

namespace trunnion::render {
namespace {

glm::vec3 stretchOf(const glm::mat3& axes) {
    return {glm::length(axes[0]), glm::length(axes[1]), glm::length(axes[2])};
}

/// The way that a slab or a picture faces; nothing for a thing of any other build.
std::optional<glm::vec3> facingOf(const Item& item) {
    if (!item.shape)
        return std::nullopt;
    const std::array<glm::vec3, 3>& half = item.shape->halfAxes;
    const glm::mat3& axes = item.instance.axes;
    const glm::vec3 size = (half[0] + half[1] + half[2]) * stretchOf(axes);
    for (int axis = 0; axis < 3; ++axis)
        if (4 * size[axis] < std::min(size[(axis + 1) % 3], size[(axis + 2) % 3]))
            return glm::normalize(axes[axis]);
    return std::nullopt;
}

/// The middle of a long wall says little about what is behind it, so the largest slabs divide the rest by their sides.
void divideBySlabs(std::span<const Pane*> panes, const glm::vec3& eye, int depth) {
    if (panes.size() < 2 || depth == 0)
        return;
    const Item& slab = std::ranges::max(panes, {}, [](const Pane* pane) {
                           return facingOf(pane->item) ? pane->item.radius : 0;
                       })->item;
    const std::optional<glm::vec3> facing = facingOf(slab);
    if (!facing)
        return;
    const glm::vec3 towards = *facing * std::copysign(1.F, glm::dot(*facing, eye - slab.centre));
    const auto heightOf = [&](const Pane* pane) { return glm::dot(pane->item.centre - slab.centre, towards); };
    const auto notBehind = std::ranges::stable_partition(panes, [&](const Pane* pane) { return heightOf(pane) < 0; });
    const auto before = std::ranges::stable_partition(notBehind, [&](const Pane* pane) { return heightOf(pane) <= 0; });
    divideBySlabs({panes.begin(), notBehind.begin()}, eye, depth - 1);
    divideBySlabs(before, eye, depth - 1);
}

PaneMesh merged(std::span<const Pane* const> panes) {
    // More take a noticeable time to move and to draw.
    constexpr std::size_t manyCorners = 1'500'000;
    std::size_t vertices = 0;
    std::size_t corners = 0;
    for (const Pane* pane : panes) {
        vertices += std::get<const Level*>(pane->content)->vertices.size();
        corners += std::get<const Level*>(pane->content)->triangles.size();
    }
    if (corners > manyCorners)
        announceLongWork();
    PaneMesh mesh;
    mesh.vertices.reserve(vertices);
    mesh.triangles.resize(corners);
    auto next = mesh.triangles.begin();
    for (const Pane* pane : panes) {
        const Level& level = *std::get<const Level*>(pane->content);
        const Instance& instance = pane->item.instance;
        const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
        const glm::vec3 stretch = stretchOf(instance.axes);
        const glm::vec3 unstretch = 1.F / (stretch * stretch);
        for (const LevelVertex& vertex : level.vertices) {
            Colour colour = vertex.own.alpha == 0 ? instance.colour : vertex.own;
            colour.alpha = instance.colour.alpha;
            mesh.vertices.push_back({instance.position + instance.axes * vertex.point,
                                     instance.axes * (vertex.normal * unstretch), colour});
        }
        next = std::ranges::transform(level.triangles, next, [=](std::uint32_t corner) { return first + corner; }).out;
    }
    return mesh;
}

} // namespace

std::vector<PaneRun> runsOf(std::vector<const Pane*> panes, const Camera& camera) {
    const glm::vec3 eye = camera.rayThrough(camera.picture / 2.0).origin;
    // Of two about one middle, the larger is around the smaller.
    std::ranges::stable_sort(panes, std::greater(), [&](const Pane* pane) {
        return std::pair(glm::distance(pane->item.centre, eye), -pane->item.radius);
    });
    constexpr int deepest = 8;
    divideBySlabs(panes, eye, deepest);

    std::vector<PaneRun> runs;
    const auto isCoated = [](const Pane* pane) { return std::holds_alternative<Coating>(pane->content); };
    for (auto pane = panes.begin(); pane != panes.end();)
        if (isCoated(*pane)) {
            const auto& coating = std::get<Coating>((*pane++)->content);
            auto* last = runs.empty() ? nullptr : std::get_if<Coating>(&runs.back());
            if (last && Coating::keyOf(*last->surface) == Coating::keyOf(*coating.surface))
                last->instances.push_back(coating.instances.front());
            else
                runs.emplace_back(coating);
        } else {
            const auto first = std::exchange(pane, std::find_if(pane, panes.end(), isCoated));
            runs.emplace_back(merged({first, pane}));
        }
    return runs;
}

} // namespace trunnion::render
