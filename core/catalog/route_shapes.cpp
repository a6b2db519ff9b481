#include "core/catalog/route_shapes.h"

#include "core/base/words.h"

#include <algorithm>
#include <mutex>

namespace trunnion {
namespace {

/// A cord is too thin to point at, so its solids are not.
constexpr Millimetres leastPickingRadius = 1;

/// At its true thickness it would be lost between the pixels.
constexpr Millimetres drawnCordRadius = 0.65;

/// A round tube, its ends closed by points.
void addTube(Mesh& mesh, std::span<const Vec3> path, Millimetres radius) {
    constexpr std::uint32_t sides = 6;
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    const auto rings = static_cast<std::uint32_t>(path.size());
    Quat attitude{1, 0, 0, 0};
    for (std::uint32_t i = 0; i < rings; ++i) {
        const Vec3 in = i > 0 ? glm::normalize(path[i] - path[i - 1]) : Vec3(0);
        const Vec3 out = i + 1 < rings ? glm::normalize(path[i + 1] - path[i]) : Vec3(0);
        const Vec3 heading = glm::length(in + out) > 0.1 ? glm::normalize(in + out) : in;
        attitude = rotationBetween(attitude * zAxis, heading) * attitude;
        for (std::uint32_t side = 0; side < sides; ++side) {
            const double angle = 2 * pi * side / sides;
            const Vec3 normal = attitude * Vec3(std::cos(angle), std::sin(angle), 0);
            mesh.vertices.push_back({path[i] + normal * radius, normal});
        }
    }
    const auto at = [&](std::uint32_t ring, std::uint32_t side) { return first + ring * sides + side % sides; };
    for (std::uint32_t i = 0; i + 1 < rings; ++i)
        for (std::uint32_t side = 0; side < sides; ++side)
            mesh.triangles.insert(mesh.triangles.end(), {{at(i, side), at(i, side + 1), at(i + 1, side + 1)},
                                                         {at(i, side), at(i + 1, side + 1), at(i + 1, side)}});
    for (std::uint32_t side = 1; side + 1 < sides; ++side)
        mesh.triangles.insert(mesh.triangles.end(), {{at(0, 0), at(0, side + 1), at(0, side)},
                                                     {at(rings - 1, 0), at(rings - 1, side), at(rings - 1, side + 1)}});
}

/// Of a flat loop, even one that crosses itself: that of its sharpest corner.
Vec3 normalOfLoop(std::span<const Vec3> loop) {
    Vec3 largest = zAxis * 1e-9;
    for (std::size_t i = 2; i < loop.size(); ++i)
        if (const Vec3 normal = glm::cross(loop[i - 1] - loop[i - 2], loop[i] - loop[i - 1]);
            glm::length(normal) > glm::length(largest))
            largest = normal;
    return glm::normalize(largest);
}

void addLinks(Mesh& mesh, std::span<const Vec3> pins) {
    const Vec3 normal = normalOfLoop(pins);
    for (std::size_t i = 1; i < pins.size(); ++i) {
        const Millimetres pitch = glm::distance(pins[i - 1], pins[i]);
        const Vec3 half = normal * (0.4 * pitch);
        addTube(mesh, std::array{pins[i] - half * 1.2, pins[i] + half * 1.2}, 0.14 * pitch);
        for (const Vec3& side : {half, -half})
            addTube(mesh, std::array{pins[i - 1] + side * 0.75, pins[i] + side}, 0.11 * pitch);
    }
}

Solid rodBetween(const Vec3& from, const Vec3& to, Millimetres radius) {
    const Millimetres length = glm::distance(from, to);
    return {{from, rotationBetween(zAxis, (to - from) / length)}, {Vec2(0)}, radius, length};
}

std::vector<Vec3> hankOf(RouteKind kind) {
    constexpr int steps = 20;
    const bool isSpring = kind == RouteKind::Spring;
    const int turns = isSpring ? 12 : kind == RouteKind::Cord ? 4 : 1;
    const Millimetres radius = isSpring ? springCoilRadius : halfInch;
    const Millimetres rise = turns == 1 ? 0 : isSpring ? 1.8 : 1.1;
    std::vector<Vec3> points;
    for (int i = 0; i <= turns * steps; ++i) {
        const double turn = static_cast<double>(i) / steps;
        points.emplace_back(radius * std::cos(2 * pi * turn), radius * std::sin(2 * pi * turn), rise * turn);
    }
    return points;
}

} // namespace

std::span<const RouteFacts> allRouteFacts() {
    static const auto all = std::to_array<RouteFacts>({
        {RouteKind::Cord, PartType("cord"), Text::tr("Cord"), Colour::fromRgb(0xc4a06a), 0.4},
        {RouteKind::Chain, PartType("chain"), Text::tr("Chain"), Colour::fromRgb(0x7d838c), 0.6},
        {RouteKind::Belt, PartType("belt"), Text::tr("Belt"), Colour::fromRgb(0x34363a), 0.8},
        {RouteKind::Spring, PartType("spring"), Text::tr("Spring"), Colour::fromRgb(0x8d939c), 0.35},
        {RouteKind::RubberBand, PartType("rubber-band"), Text::tr("Rubber band"), Colour::fromRgb(0xd39a4e), 0.8},
    });
    return all;
}

const RouteFacts& factsOf(RouteKind kind) {
    return allRouteFacts()[slot(kind)];
}

std::optional<RouteKind> routeKindOf(const PartType& type) {
    const auto all = allRouteFacts();
    const auto found = std::ranges::find(all, PartType(folded(type.text())), &RouteFacts::type);
    return found == all.end() ? std::nullopt : std::optional(found->kind);
}

Mesh meshAlong(RouteKind kind, std::span<const Vec3> course) {
    Mesh mesh;
    if (kind == RouteKind::Chain)
        addLinks(mesh, course);
    else
        addTube(mesh, course, std::max(factsOf(kind).radius, kind == RouteKind::Cord ? drawnCordRadius : 0));
    return mesh;
}

PartDefinition routeDefinition(RouteKind kind, const std::vector<Vec3>& course) {
    const RouteFacts& facts = factsOf(kind);
    PartDefinition part{.type = facts.type, .name = facts.name, .family = facts.type.text(), .colour = facts.colour};
    part.fitting.course = course;
    part.tangible = false;
    part.route = kind;

    struct LazyMesh {
        std::vector<Vec3> line;
        std::once_flag built;
        Mesh mesh;
    };
    const auto lazy = std::make_shared<LazyMesh>();
    const std::vector<Vec3>& line = lazy->line = course.empty() ? hankOf(kind) : course;
    if (kind == RouteKind::Spring)
        part.solids.push_back(rodBetween(line.front(), line.back(), springCoilRadius + facts.radius));
    else
        for (std::size_t i = 1; i < line.size(); ++i)
            part.solids.push_back(rodBetween(line[i - 1], line[i], std::max(2 * facts.radius, leastPickingRadius)));
    for (const Solid& solid : part.solids)
        part.bounds.add(solid.bounds());
    part.mesh = [lazy, kind]() -> const Mesh& {
        std::call_once(lazy->built, [&] { lazy->mesh = meshAlong(kind, lazy->line); });
        return lazy->mesh;
    };
    return part;
}

} // namespace trunnion
