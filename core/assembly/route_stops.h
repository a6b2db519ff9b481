#pragma once

#include "core/assembly/routes.h"
#include "core/properties/route_stop.h"

namespace trunnion {

/// Null unless the part is a sprocket.
const GearTeeth* sprocketOf(const PartDefinition& part);

/// Whether a route can go round it: a pulley, drum, sprocket, rod or bolt, or anything else that is round.
bool canWrap(const PartDefinition& part);

/// Where a stop is in its part's frame, unless it says otherwise.
Vec3 usualPlace(const PartDefinition& part, Wrap wrap);

/// A stop whose part has been found.
struct FoundStop {
    PartIndex part{};
    RouteStop stop;
};

/// The route over these stops, just taut, or why there can be none.
Result<Route> routeOver(const Layout& layout, RouteKind kind, std::span<const FoundStop> stops);

/// The centre and axis of a stop in the world.
Waypoint waypointOf(const Layout& layout, RouteKind kind, const FoundStop& found);

} // namespace trunnion
