#include "core/editor/route_picks.h"

#include "core/assembly/connections.h"

namespace trunnion {
namespace {

/// A click this near to a hole means the hole.
constexpr Millimetres holeReach = 7;
/// Below this sine, a route goes straight on or straight back, and could take either side.
constexpr double leastBend = 0.05;

Vec3 inHundredths(const Vec3& point) {
    return glm::round(point * 100.0) / 100.0 + 0.0;
}

/// On the axis of a rod, a bolt or a drum, abreast of the click.
std::optional<Vec3> abreastOf(const PartDefinition& part, const Vec3& click) {
    constexpr Millimetres wideGroove = 5;
    if (part.groove && part.groove->width.length() > wideGroove) {
        const Span& width = part.groove->width;
        return zAxis * std::clamp(click.z, width.from + 1, width.to - 1);
    }
    if (part.groove || sprocketOf(part) || part.sockets.empty())
        return std::nullopt;
    const Socket& first = part.sockets.front();
    const Ray axis{first.origin, first.axis};
    return axis.at(std::clamp(axis.along(click), 0.0, first.length));
}

Vec3 tiePoint(const Layout& layout, const PartHit& hit, const Vec3& click) {
    const PartDefinition& part = *layout[hit.part].definition;
    if (!part.sockets.empty() && isPin(part.sockets.front().type))
        return abreastOf(part, click).value_or(click);
    if (const auto hole = nearestHole(layout, hit.part, hit.point)) {
        const Socket& socket = layout[*hole];
        if (const Vec3 middle = socket.origin + socket.axis * (socket.length / 2);
            glm::distance(middle, click) < holeReach)
            return middle;
    }
    return click;
}

/// How surely a route from `before` to `after` goes anticlockwise round the wheel: the sine of its bend.
double bendAt(const Vec3& before, const Waypoint& wheel, const Vec3& after) {
    const Vec3 in = wheel.centre - before;
    const Vec3 out = after - wheel.centre;
    return glm::dot(glm::cross(in, out), wheel.axis) / (glm::length(in) * glm::length(out) + 1e-9);
}

} // namespace

Result<RoutePick> routePickAt(const Layout& layout, RouteKind kind, const PartHit& hit, bool tied) {
    const PlacedPart& placed = layout[hit.part];
    const PartDefinition& part = *placed.definition;
    if (kind == RouteKind::Chain && !sprocketOf(part))
        return refuse(Text::tr("A chain runs on sprockets. Click one."));
    if (kind == RouteKind::Belt && (!canWrap(part) || part.isBolt()))
        return refuse(Text::tr("A belt runs on pulleys. Click one, or another round wheel."));
    const Vec3 click = placed.pose.inverse().point(hit.point);
    // Cord is tied to a bolt, where a band is slipped over it.
    const bool wraps =
        kind == RouteKind::Chain || kind == RouteKind::Belt ||
        (kind != RouteKind::Spring && !tied && canWrap(part) && (kind == RouteKind::RubberBand || !part.isBolt()));
    const std::optional<Vec3> at = wraps ? abreastOf(part, click) : tiePoint(layout, hit, click);
    return RoutePick{hit.part, wraps, at ? std::optional(inHundredths(*at)) : std::nullopt};
}

std::vector<FoundStop> threaded(const Layout& layout, RouteKind kind, std::span<const RoutePick> picks) {
    std::vector<FoundStop> stops;
    Route plain{.kind = kind};
    for (const RoutePick& pick : picks) {
        stops.push_back({pick.part, {.wrap = pick.wraps ? Wrap::Anticlockwise : Wrap::None, .at = pick.at}});
        plain.stops.push_back(waypointOf(layout, kind, stops.back()));
    }
    const std::size_t count = picks.size();
    const auto bendOf = [&](std::size_t i) {
        if (!picks[i].wraps || plain.windsOn(i))
            return 0.0;
        return bendAt(plain.stops[(i + count - 1) % count].centre, plain.stops[i], plain.stops[(i + 1) % count].centre);
    };
    // A wheel that could take either side turns as the one before it does, or else as the first that has no choice.
    std::optional<Vec3> turning;
    for (std::size_t i = 0; i < count && !turning; ++i)
        if (std::abs(bendOf(i)) > leastBend)
            turning = plain.stops[i].axis * bendOf(i);
    for (std::size_t i = 0; i < count; ++i) {
        if (!picks[i].wraps)
            continue;
        const Vec3 axis = plain.stops[i].axis;
        const bool anticlockwise =
            std::abs(bendOf(i)) > leastBend ? bendOf(i) > 0 : glm::dot(turning.value_or(axis), axis) >= 0;
        turning = anticlockwise ? axis : -axis;
        stops[i].stop.wrap = anticlockwise != picks[i].crossed ? Wrap::Anticlockwise : Wrap::Clockwise;
    }
    return stops;
}

} // namespace trunnion
