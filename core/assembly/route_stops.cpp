#include "core/assembly/route_stops.h"

#include "core/assembly/gearing.h"
#include "core/catalog/route_shapes.h"

#include <algorithm>

namespace trunnion {
namespace {

/// How far a sprocket may stand out of the plane of its chain.
constexpr Millimetres chainPlay = 1.5;
/// A wheel that a route would wrap by nearly a whole turn is taken to stand just clear of it.
constexpr double firstWrap = toRadians(Degrees(165));

const Socket* shankOf(const PartDefinition& part) {
    return !part.sockets.empty() && isPin(part.sockets.front().type) ? &part.sockets.front() : nullptr;
}

/// Half its width, seen along its axis.
Millimetres outerRadius(const PartDefinition& part) {
    const Vec3 across = part.bounds.size() * (Vec3(1) - glm::abs(part.axle.direction));
    return std::max({across.x, across.y, across.z}) / 2;
}

Millimetres usualRadius(const PartDefinition& part, RouteKind kind) {
    if (const GearTeeth* teeth = sprocketOf(part))
        return teeth->pitchRadius();
    if (part.groove)
        return part.groove->radius;
    return (shankOf(part) ? shankOf(part)->radius : outerRadius(part)) + factsOf(kind).radius;
}

Result<> checkSprocket(const Layout& layout, const Waypoint& first, const Waypoint& other) {
    const auto about = [&](const Text& fault) {
        return refuse(fault.arg(layout[first.part].label()).arg(layout[other.part].label()));
    };
    if (std::abs(first.radius / first.teeth * other.teeth / other.radius - 1) > 0.01)
        return about(Text::tr("%1 and %2 take different chains. Use sprockets of one system."));
    if (std::abs(glm::dot(first.axis, other.axis)) < 0.999)
        return about(
            Text::tr("%1 and %2 are not parallel, so one chain cannot go round both. Put them on parallel rods."));
    if (const Millimetres offset = std::abs(glm::dot(other.centre - first.centre, first.axis)); offset > chainPlay)
        return refuse(Text::tr("%1 is %2 mm out of line. Slide it along its rod.")
                          .arg(layout[other.part].label())
                          .arg(std::round(offset * 10) / 10));
    return {};
}

Result<> checkStop(const Layout& layout, const Route& route, const Waypoint& stop) {
    const Text name = layout[stop.part].label();
    if (layout[stop.part].definition->route)
        return refuse(Text::tr("%1 is flexible itself. Choose a solid part.").arg(name));
    if (route.kind == RouteKind::Chain && stop.teeth == 0)
        return refuse(Text::tr("A chain runs on sprockets, and %1 is not one. Choose a sprocket.").arg(name));
    if (route.kind == RouteKind::Belt && stop.radius == 0)
        return refuse(Text::tr("A belt runs on pulleys, and it does not go round %1. Choose a pulley.").arg(name));
    if (route.kind == RouteKind::Spring && stop.radius > 0)
        return refuse(Text::tr("A spring cannot go round %1. Hook it to a point.").arg(name));
    return route.kind == RouteKind::Chain ? checkSprocket(layout, route.stops.front(), stop) : Result<>();
}

/// A span must leave and meet its wheels along their rims.
Result<> checkSpan(const Layout& layout, const Waypoint& from, const Waypoint& to) {
    const Vec3 span = to.arrival - from.departure;
    const auto cuts = [&](const Waypoint& wheel, const Vec3& touch) {
        const Vec3 spoke = touch - wheel.centre;
        return std::abs(glm::length(spoke) - wheel.radius) > 1e-3 || std::abs(glm::dot(spoke, span)) > 1e-3;
    };
    if (glm::length(span) < 0.1 || cuts(from, from.departure) || cuts(to, to.arrival))
        return refuse(Text::tr("There is no straight way from %1 to %2. Move them apart, or go round the other side.")
                          .arg(layout[from.part].label())
                          .arg(layout[to.part].label()));
    return {};
}

} // namespace

const GearTeeth* sprocketOf(const PartDefinition& part) {
    return teethOfKind(part, GearKind::Sprocket);
}

bool canWrap(const PartDefinition& part) {
    if (part.groove || sprocketOf(part) || shankOf(part))
        return true;
    const Vec3 across = Vec3(1) - glm::abs(part.axle.direction);
    const Millimetres radius = outerRadius(part);
    const auto isRound = [&](const Vec3& corner) {
        return glm::length(glm::abs(corner) * across - across * radius) < 0.15 * radius;
    };
    const auto isBore = [&](const Socket& socket) { return glm::length(socket.origin * across) < 0.1; };
    const auto isAxial = [&](const Socket& socket) { return glm::length(socket.axis * across) < 0.01; };
    const auto isCylinder = [](const Solid& solid) { return solid.outline.size() == 1 || solid.outline.size() > 5; };
    return part.teeth.empty() && isRound(part.bounds.min) && isRound(part.bounds.max) &&
           std::ranges::any_of(part.sockets, isBore) && std::ranges::all_of(part.sockets, isAxial) &&
           std::ranges::all_of(part.solids, isCylinder);
}

Vec3 usualPlace(const PartDefinition& part, Wrap wrap) {
    if (const GearTeeth* teeth = sprocketOf(part); teeth && wrap != Wrap::None)
        return teeth->frame.point(zAxis * teeth->face.middle());
    if (part.groove && wrap != Wrap::None)
        return zAxis * part.groove->width.middle();
    if (wrap != Wrap::None && !shankOf(part))
        return part.axle.direction * glm::dot(part.bounds.centre(), part.axle.direction);
    if (part.sockets.empty())
        return part.bounds.centre();
    const Socket& first = part.sockets.front();
    return first.origin + first.axis * (first.length / 2);
}

Waypoint waypointOf(const Layout& layout, RouteKind kind, const FoundStop& found) {
    const auto& [index, stop] = found;
    const PlacedPart& part = layout[index];
    const PartDefinition& definition = *part.definition;
    Waypoint waypoint{.part = index,
                      .centre = part.pose.point(stop.at.value_or(usualPlace(definition, stop.wrap))),
                      .axis = part.pose.direction(stop.wrap == Wrap::Clockwise ? -definition.axle.direction
                                                                               : definition.axle.direction)};
    if (stop.wrap == Wrap::None)
        return waypoint;
    const GearTeeth* teeth = kind == RouteKind::Chain ? sprocketOf(definition) : nullptr;
    waypoint.radius = teeth ? teeth->pitchRadius() : stop.radius.value_or(usualRadius(definition, kind));
    waypoint.teeth = teeth ? teeth->count : 0;
    waypoint.wrap = firstWrap;
    return waypoint;
}

Result<Route> routeOver(const Layout& layout, RouteKind kind, std::span<const FoundStop> stops) {
    Route route{.kind = kind};
    for (const FoundStop& stop : stops) {
        route.stops.push_back(waypointOf(layout, kind, stop));
        if (const Result<> sound = checkStop(layout, route, route.stops.back()); !sound)
            return refuse(sound.error());
    }
    if (stops.size() < 2)
        return refuse(Text::tr("A route needs at least two stops."));
    if (kind == RouteKind::Spring && stops.size() > 2)
        return refuse(Text::tr("A spring has just two ends."));
    route.trace();
    for (std::size_t i = 0; i < route.spanCount(); ++i)
        if (const Result<> sound = checkSpan(layout, route.stops[i], route.stops[(i + 1) % stops.size()]); !sound)
            return refuse(sound.error());
    route.restLength = route.length;
    if (kind == RouteKind::Chain) {
        const Millimetres pitch = 2 * pi * route.stops.front().radius / route.stops.front().teeth;
        route.links = static_cast<int>(std::ceil(route.length / pitch - 0.02));
        route.restLength = route.links * pitch;
    }
    return route;
}

} // namespace trunnion
