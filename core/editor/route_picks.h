#pragma once

#include "core/assembly/picking.h"
#include "core/assembly/route_stops.h"

namespace trunnion {

/// A stop as the user has clicked it. Which way the route goes round is yet to be chosen.
struct RoutePick {
    PartIndex part{};
    bool wraps = false;
    std::optional<Vec3> at; ///< As in a RouteStop.
    bool crossed = false;   ///< It is to go round the way that it naturally would not.

    friend bool operator==(const RoutePick&, const RoutePick&) = default;
};

/// The stop that a click stands for, or why this kind of route cannot stop there. With `tied`, even a wheel gives a
/// point.
Result<RoutePick> routePickAt(const Layout& layout, RouteKind kind, const PartHit& hit, bool tied);

/// Leads the route round each wheel on the side that it would press on.
std::vector<FoundStop> threaded(const Layout& layout, RouteKind kind, std::span<const RoutePick> picks);

} // namespace trunnion
