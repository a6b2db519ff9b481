#include "core/operations/routing.h"

#include "core/catalog/route_shapes.h"
#include "core/model/hierarchy.h"
#include "core/model/node_properties.h"
#include "core/model/transmission_properties.h"

namespace trunnion {
namespace {

/// A common office band, 76 mm long as it lies flat.
constexpr Millimetres usualBandLength = 152;
constexpr NewtonsPerMillimetre usualBandStiffness{0.04};
constexpr NewtonsPerMillimetre usualSpringStiffness{0.5};

/// A spring starts at rest, and a band stretched.
void setElasticity(const Route& route, Properties& properties) {
    if (route.kind == RouteKind::Spring) {
        properties.set(property::restLength, std::round(route.length * 100) / 100);
        properties.set(property::stiffness, usualSpringStiffness);
    } else if (route.kind == RouteKind::RubberBand) {
        properties.set(property::restLength, std::min(usualBandLength, std::round(0.8 * route.length)));
        properties.set(property::stiffness, usualBandStiffness);
    }
}

} // namespace

Result<Edit> layRoute(const Bench& bench, RouteKind kind, std::span<const FoundStop> stops) {
    const Result<Route> route = routeOver(bench.layout(), kind, stops);
    if (!route)
        return refuse(route.error());
    RouteStops named;
    for (auto [index, stop] : stops) {
        const PlacedPart& part = bench.layout()[index];
        if (!nodeInScope(part, bench.scope))
            return refuse(Text::tr("%1 is outside this submodel. Finish editing it first.").arg(part.label()));
        stop.path.assign(part.instances.begin() + std::ssize(bench.scope), part.instances.end());
        stop.path.push_back(part.node->id);
        named.push_back(std::move(stop));
    }
    if (const Result<> valid = property::route.check(named); !valid)
        return refuse(valid.error());
    NewPart part{.type = factsOf(kind).type, .pose = {route->stops.front().centre}};
    part.properties.set(property::route, named);
    setElasticity(*route, part.properties);
    return createParts(bench, {std::move(part)});
}

void repoint(Node& node, const NodeIdTwins& twins) {
    const auto twinOf = [&](const NodeId& id) { return twins.contains(id) ? twins.at(id) : id; };
    node.properties.set(property::against, twinOf(node.get(property::against)));
    RouteStops stops = node.get(property::route);
    for (RouteStop& stop : stops)
        std::ranges::transform(stop.path, stop.path.begin(), twinOf);
    node.properties.set(property::route, stops);
}

void changeRoutes(const Bench& bench, Workpiece& work, const std::function<void(const Node&, RouteStops&)>& change) {
    std::vector<const Node*> flexible;
    for (const NodeId& id : bench.environment().routed())
        if (work.draft().find(id) != nullptr)
            flexible.push_back(&bench.environment().at(id));
    std::ranges::sort(flexible, {}, &Node::sequence);
    for (const Node* node : flexible) {
        RouteStops stops = work.draft().find(node->id)->get(property::route);
        change(*node, stops);
        if (work.draft().find(node->id) != nullptr)
            work.draft().edit(node->id).properties.set(property::route, stops);
    }
}

void dropRemovedStops(const Bench& bench, Workpiece& work) {
    const auto isRemoved = [&](const RouteStop& stop) {
        return std::ranges::any_of(
            stop.path, [&](const NodeId& id) { return bench.environment().find(id) && !work.draft().find(id); });
    };
    changeRoutes(bench, work, [&](const Node& node, RouteStops& stops) {
        const bool isOpen = !Route{.kind = routeKindOf(node.type).value_or(RouteKind::Cord)}.closed();
        const bool lostAnEnd = isOpen && (isRemoved(stops.front()) || isRemoved(stops.back()));
        if (std::erase_if(stops, isRemoved) > 0 && (lostAnEnd || stops.size() < 2))
            work.remove(std::span(&node.id, 1));
    });
}

bool leadIntoInstance(NodeIds& path, const Enclosed& enclosed) {
    const auto inside = std::ranges::find_if(path, [&](const NodeId& id) { return enclosed.moved.contains(id); });
    if (inside == path.end())
        return false;
    path.insert(inside, enclosed.instance);
    return true;
}

void routeIntoInstance(const Bench& bench, Workpiece& work, const Enclosed& enclosed) {
    const auto isMoved = [&](const NodeId& id) { return enclosed.moved.contains(id); };
    changeRoutes(bench, work, [&](const Node& node, RouteStops& stops) {
        if (isMoved(node.id)) {
            if (std::ranges::all_of(stops, [&](const RouteStop& stop) { return isMoved(stop.path.front()); }))
                return;
            const NodeId outside = work.draft().find(enclosed.instance)->parent;
            Node& leftOut = work.draft().edit(node.id);
            leftOut.parent = outside;
            leftOut.pose = node.pose;
        }
        for (RouteStop& stop : stops)
            leadIntoInstance(stop.path, enclosed);
    });
}

bool leadToCopy(NodeIds& path, const Unpacked& unpacked) {
    const auto at = std::ranges::find_if(path, [&](const NodeId& id) { return unpacked.contains(id); });
    if (std::distance(at, path.end()) < 2 || !unpacked.at(*at).contains(at[1]))
        return false;
    at[1] = unpacked.at(*at).at(at[1]);
    path.erase(at);
    return true;
}

void routeOutOfInstances(const Bench& bench, Workpiece& work, const Unpacked& unpacked) {
    changeRoutes(bench, work, [&](const Node&, RouteStops& stops) {
        for (RouteStop& stop : stops)
            leadToCopy(stop.path, unpacked);
    });
}

} // namespace trunnion
