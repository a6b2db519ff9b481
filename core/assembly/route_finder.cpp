#include "core/assembly/route_finder.h"

#include "core/assembly/route_stops.h"
#include "core/model/transmission_properties.h"

namespace trunnion {

RouteFinder::RouteFinder(const Layout& layout, std::span<const PartIndex> parts, std::span<const PartIndex> candidates)
    : layout_(layout) {
    for (const PartIndex part : parts)
        if (layout[part].definition->route)
            for (const RouteStop& stop : layout[part].node->get(property::route))
                placings_.try_emplace(stop.path.back());
    findPlacings(layout, candidates, placings_);
}

Result<Route> RouteFinder::routeOf(PartIndex index) const {
    const PlacedPart& part = layout_[index];
    std::vector<FoundStop> stops;
    for (RouteStop& stop : part.node->get(property::route)) {
        InstancePath instances = part.instances;
        instances.insert(instances.end(), stop.path.begin(), stop.path.end() - 1);
        const PartIndices& placings = placings_.at(stop.path.back());
        const auto found =
            std::ranges::find_if(placings, [&](PartIndex other) { return layout_[other].instances == instances; });
        if (found == placings.end())
            return refuse(Text::tr("%1 leads to \"%2\", which is not there. Delete it, and lay it again.")
                              .arg(part.label())
                              .arg(stop.path.back().text()));
        stops.push_back({*found, std::move(stop)});
    }
    Result<Route> route = routeOver(layout_, *part.definition->route, stops);
    if (!route)
        return refuse(Text::tr("%1: %2", "a part, and what is wrong").arg(part.label()).arg(route.error()));
    route->part = index;
    if (route->kind == RouteKind::Cord)
        route->restLength = std::max(route->length, part.node->properties.find(property::cordLength).value_or(0));
    if (route->kind == RouteKind::Spring || route->kind == RouteKind::RubberBand) {
        route->restLength = part.node->get(property::restLength);
        route->stiffness = part.node->get(property::stiffness);
    }
    return route;
}

} // namespace trunnion
