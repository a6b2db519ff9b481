#include "core/assembly/routes.h"

#include "core/assembly/route_finder.h"
#include "core/assembly/structure.h"

#include <algorithm>
#include <numeric>

namespace trunnion {
namespace {

GearMesh meshBetween(const Waypoint& from, const Waypoint& to) {
    const bool isChain = from.teeth > 0;
    const auto teethOf = [&](const Waypoint& wheel) {
        return isChain ? wheel.teeth : std::max(static_cast<int>(std::lround(wheel.radius * 100)), 1);
    };
    const int common = isChain ? 1 : std::gcd(teethOf(from), teethOf(to));
    const auto sideOf = [](const Waypoint& wheel) {
        return MeshSide{.axis = {wheel.centre, wheel.axis}, .pitchRadius = wheel.radius};
    };
    return {.first = from.part,
            .second = to.part,
            .firstTeeth = teethOf(from) / common,
            .secondTeeth = teethOf(to) / common,
            .kind = isChain ? MeshKind::Chain : MeshKind::Belt,
            .sense = 1,
            .firstSide = sideOf(from),
            .secondSide = sideOf(to),
            .pitchPoint = from.departure,
            .normal = glm::normalize(to.arrival - from.departure),
            .toothPitch = 2 * pi * to.radius * common / teethOf(to)};
}

} // namespace

Result<Route> routeOf(const Layout& layout, PartIndex part) {
    return RouteFinder(layout, {&part, 1}, layout.all()).routeOf(part);
}

std::vector<Route> routesAmong(const Layout& layout, std::span<const PartIndex> parts) {
    const RouteFinder finder(layout, parts, parts);
    std::vector<Route> routes;
    for (const PartIndex part : parts)
        if (layout[part].definition->route)
            if (Result<Route> route = finder.routeOf(part))
                routes.push_back(std::move(*route));
    return routes;
}

std::vector<Route> routesIn(const Layout& layout) {
    std::vector<Route> routes = routesAmong(layout, layout.all());
    std::ranges::sort(routes, {}, [&](const Route& route) { return layout[route.part].order; });
    return routes;
}

void addRigging(const Layout& layout, const PartIndices& ordered, Structure& structure) {
    std::vector<Route> routes = routesAmong(layout, ordered);
    auto route = routes.begin();
    for (const PartIndex part : ordered) {
        if (!layout[part].definition->route)
            continue;
        // One without a route is still in some body, so that every part is.
        const bool routed = route != routes.end() && route->part == part;
        if (structure.bodies.empty())
            structure.bodies.push_back({.grounded = true});
        const BodyIndex body = routed ? structure.bodyOf((route++)->stops.front().part) : BodyIndex(0);
        structure.bodyOfSlot[slot(part)] = body;
        structure.bodies[slot(body)].parts.push_back(part);
    }
    for (const Route& route : routes)
        for (std::size_t i = 1; !route.pulls() && i < route.stops.size(); ++i)
            if (structure.bodyOf(route.stops[i - 1].part) != structure.bodyOf(route.stops[i].part))
                structure.meshes.push_back(meshBetween(route.stops[i - 1], route.stops[i]));
    if (!routes.empty())
        structure.rigging = std::make_shared<const Rigging>(std::move(routes));
}

Text measurementsOf(const Route& route) {
    const auto rounded = [](double value, double steps) { return std::round(value * steps) / steps; };
    Text length = Text::tr("%1 mm").arg(rounded(route.length, 10));
    const auto followedBy = [](const Text& first, const Text& more) {
        return Text::tr("%1, %2", "measurements").arg(first).arg(more);
    };
    if (route.kind == RouteKind::Chain)
        length = followedBy(length, Text::tr("%n link(s)", nullptr, route.links));
    if (!route.pulls() && route.stops.size() == 2) {
        const double ratio = route.stops[1].radius / route.stops[0].radius;
        return followedBy(length, Text::tr("%1:%2", "a ratio")
                                      .arg(rounded(std::max(ratio, 1.0), 100))
                                      .arg(rounded(std::max(1 / ratio, 1.0), 100)));
    }
    const Millimetres stretch = route.length - route.restLength;
    if (route.stiffness.value > 0 && (stretch > 0 || route.kind == RouteKind::Spring))
        return followedBy(length, Text::tr("pulling %1 N").arg(rounded(route.stiffness.value * stretch, 100) + 0.0));
    if (route.pulls() && stretch < -0.05)
        return followedBy(length, Text::tr("%1 mm slack").arg(rounded(-stretch, 10)));
    return length;
}

Millimetres lengthToCut(const Route& route) {
    constexpr double turnsOnDrum = 3;
    Millimetres length = route.restLength;
    for (std::size_t i = 0; i < route.stops.size(); ++i)
        if (route.windsOn(i))
            length += turnsOnDrum * 2 * pi * route.stops[i].radius;
    return length;
}

} // namespace trunnion
