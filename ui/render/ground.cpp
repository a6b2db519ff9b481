#include "ui/render/ground.h"

namespace trunnion::render {
namespace {

constexpr int shadowCells = 256;
constexpr float shadowReach = 160;  ///< What is higher than this casts none.
constexpr float shadowDepth = 13;   ///< Nor does what is farther below the floor than this.
constexpr float shadowSoftness = 4; ///< The blur's radius, in millimetres.

/// How dark each cell of the floor is, row by row.
using Darkness = std::vector<float>;

float heightOf(const Item& item) {
    return std::max(item.centre.z, 0.F);
}

/// Darkens the cells inside the convex hull of the points.
void castHull(Darkness& cells, std::span<const glm::vec2> points, float darkness) {
    constexpr int directions = 16;
    std::array<glm::vec2, directions> hull{};
    for (int i = 0; i < directions; ++i) {
        const glm::vec2 direction(std::cos(2 * pi * (i + 0.5) / directions), std::sin(2 * pi * (i + 0.5) / directions));
        hull[i] = std::ranges::max(points, {}, [&](const glm::vec2& point) { return glm::dot(point, direction); });
    }
    const auto [top, bottom] = std::ranges::minmax(hull, {}, [](const glm::vec2& point) { return point.y; });
    for (int row = std::max(int(top.y), 0); row <= std::min(int(bottom.y), shadowCells - 1); ++row) {
        const float y = std::clamp(row + 0.5F, top.y, bottom.y);
        float left = shadowCells - 1;
        float right = 0;
        for (int i = 0; i < directions; ++i) {
            const glm::vec2 from = hull[i];
            const glm::vec2 to = hull[(i + 1) % directions];
            if ((from.y - y) * (to.y - y) > 0)
                continue;
            const float x = from.y == to.y ? from.x : glm::mix(from.x, to.x, (y - from.y) / (to.y - from.y));
            left = std::min(left, x);
            right = std::max(right, x);
        }
        for (int column = std::max(int(left), 0); column <= std::min(int(right), shadowCells - 1); ++column)
            cells[row * shadowCells + column] = std::max(cells[row * shadowCells + column], darkness);
    }
}

/// Darkens the cells along a part that is too small for its outline to matter.
void castStreak(Darkness& cells, glm::vec2 centre, glm::vec2 half, float darkness) {
    const int steps = static_cast<int>(glm::length(half)) + 1;
    for (int step = -steps; step <= steps; ++step) {
        const glm::ivec2 cell = glm::clamp(glm::ivec2(centre + half * (float(step) / steps)), 0, shadowCells - 1);
        cells[cell.y * shadowCells + cell.x] = std::max(cells[cell.y * shadowCells + cell.x], darkness);
    }
}

/// A box blur along the rows, which come out as columns.
Darkness blurredAndTurned(const Darkness& cells, int radius) {
    Darkness result(cells.size());
    const float share = 1.F / (2 * radius + 1);
    for (int row = 0; row < shadowCells; ++row) {
        const float* line = &cells[row * shadowCells];
        float sum = std::accumulate(line, line + radius, 0.F);
        for (int column = 0; column < shadowCells; ++column) {
            sum += (column + radius < shadowCells ? line[column + radius] : 0) -
                   (column > radius ? line[column - radius - 1] : 0);
            result[column * shadowCells + row] = sum * share;
        }
    }
    return result;
}

} // namespace

ColouredVertices skyOf(const Backdrop& backdrop) {
    const ColouredVertex lowLeft{{-1, -1, 0}, backdrop.bottom};
    const ColouredVertex highRight{{1, 1, 0}, backdrop.top};
    return {lowLeft, {{1, -1, 0}, backdrop.bottom}, highRight, lowLeft, highRight, {{-1, 1, 0}, backdrop.top}};
}

ColouredVertices gridOf(const Shot& shot) {
    if (!shot.grid)
        return {};
    constexpr int major = 5;
    constexpr int pieces = 8;
    const Camera& camera = shot.camera;
    const double reach = 0.85 * (camera.distance + std::abs(camera.target.z));
    // Once holes are too small to count, a scene's lines are 0.2, 1 or 5 metres apart.
    const Millimetres unit = shot.staged && reach > 2400 ? 8 : halfInch;
    const double level = std::max(std::log(reach / (60 * unit)) / std::log(major) + 1, 0.0);
    const double spacing = unit * std::pow(major, std::floor(level));
    const double minorStrength = 0.5 * std::min(1.0, 2.5 * (1 - glm::fract(level)));
    const double ahead = std::clamp(camera.target.z / std::max(-camera.forward().z, 0.1), 0.0, reach / 2);
    const Vec2 centre(camera.target + camera.forward() * ahead);

    ColouredVertices lines;
    for (const int axis : {0, 1}) {
        const auto last = static_cast<long>(std::floor((centre[axis] + reach) / spacing));
        for (auto line = static_cast<long>(std::ceil((centre[axis] - reach) / spacing)); line <= last; ++line) {
            const double offset = (line * spacing - centre[axis]) / reach;
            const double strength = line == 0 ? 1.8 : line % major == 0 ? 1 : minorStrength;
            Colour colour = line != 0 ? shot.backdrop.grid : Colour::fromRgb(axis == 1 ? 0xe0524d : 0x3fa65a);
            for (int end = 1; end <= 2 * pieces; ++end) {
                const double along =
                    (2 * std::floor(end / 2.0) / pieces - 1) * std::sqrt(std::max(1 - offset * offset, 0.0));
                const double fade = 1 - glm::smoothstep(0.25, 1.0, std::hypot(offset, along));
                colour.alpha = static_cast<std::uint8_t>(std::min(shot.backdrop.grid.alpha * strength * fade, 255.0));
                const Vec2 point = centre + reach * (axis == 0 ? Vec2(offset, along) : Vec2(along, offset));
                lines.push_back({glm::vec3(point, 0), colour});
            }
        }
    }
    return lines;
}

ColouredVertices GroundShadow::patch(const Shot& shot) const {
    if (darkness.isNull() || shot.backdrop.shadow == 0)
        return {};
    ColouredVertices vertices;
    for (const glm::u8vec2 at : {glm::u8vec2(0, 0), {255, 0}, {255, 255}, {0, 0}, {255, 255}, {0, 255}})
        vertices.push_back(
            {glm::vec3(corner + glm::vec2(at) * side / 255.F, 0), {at.x, at.y, 0, shot.backdrop.shadow}});
    return vertices;
}

GroundShadow shadowOf(std::span<const Item> items) {
    std::vector<const Item*> casters;
    Box area;
    for (const Item& item : items)
        if (item.shape && !item.shape->isItem && heightOf(item) < shadowReach && item.centre.z > -shadowDepth) {
            casters.push_back(&item);
            area.add(Box{item.centre, item.centre}.grown(item.radius));
        }
    if (casters.empty())
        return {};

    GroundShadow shadow{QImage(shadowCells, shadowCells, QImage::Format_Grayscale8)};
    shadow.side = 1.06F * static_cast<float>(std::max(area.size().x, area.size().y)) + 8 * shadowSoftness;
    shadow.corner = glm::vec2(area.centre()) - shadow.side / 2;
    const float cell = shadow.side / shadowCells;
    const auto cellOf = [&](const glm::vec3& point) { return (glm::vec2(point) - shadow.corner) / cell; };

    Darkness cells(shadowCells * shadowCells);
    std::vector<glm::vec2> outline;
    for (const Item* item : casters) {
        const float darkness = std::pow(1 - heightOf(*item) / shadowReach, 2.F);
        const float cellsWide = 2 * glm::length(item->shape->halfAxes[1]) / cell;
        if (cellsWide < 2) {
            castStreak(cells, cellOf(item->centre), glm::vec2(item->instance.axes * item->shape->halfAxes[0]) / cell,
                       darkness * std::min(0.3F + cellsWide, 1.F));
            continue;
        }
        outline.assign(1, cellOf(item->centre));
        for (const glm::vec3& point : item->shape->extremes())
            outline.push_back(cellOf(item->instance.position + item->instance.axes * point));
        castHull(cells, outline, darkness);
    }
    for (int pass = 0; pass < 4; ++pass)
        cells = blurredAndTurned(cells, std::max(static_cast<int>(shadowSoftness / cell), 1));
    std::ranges::transform(cells, shadow.darkness.bits(),
                           [](float value) { return static_cast<uchar>(std::clamp(value, 0.F, 1.F) * 255); });
    return shadow;
}

} // namespace trunnion::render
