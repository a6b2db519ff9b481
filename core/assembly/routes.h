#pragma once

#include "core/assembly/layout.h"
#include "core/base/route_kind.h"

#include <span>

namespace trunnion {

/// A stop of a route, in the world: a wheel, or with no radius a point. An open route that ends on a wheel is made
/// fast to it, and winds on.
struct Waypoint {
    PartIndex part{};
    Vec3 centre{0};
    Vec3 axis = zAxis;      ///< Going from the first stop to the last, the route runs anticlockwise about this.
    Millimetres radius = 0; ///< To the route's centre line. A sprocket's is exactly in proportion to its teeth.
    int teeth = 0;          ///< Of a sprocket under a chain.

    // These follow from the others; see Route::trace().
    Vec3 arrival{0};
    Vec3 departure{0};
    double wrap = 0; ///< The radians from arrival to departure. Negative where the route would lift off; 0 at an end.
};

/// A cord, chain, belt, spring or rubber band, as it lies. It runs straight from each stop's departure to the next
/// one's arrival.
///
/// Chains and belts do not slip on their wheels. A cord turns its pulleys, and only pulls. A rubber band slides freely
/// over its stops, and only pulls. A spring has two points, and pushes too.
struct Route {
    PartIndex part{}; ///< The flexible part itself, which has no mass and touches nothing.
    RouteKind kind = RouteKind::Cord;
    std::vector<Waypoint> stops; ///< At least two.
    Millimetres length = 0;      ///< Of the straight spans and the wraps, pulled taut.
    /// What it measures with no load. For a cord, without what is on its drums, and never less than it spans at first.
    Millimetres restLength = 0;
    NewtonsPerMillimetre stiffness; ///< Of a spring or a rubber band. The others do not stretch.
    int links = 0;                  ///< Of a chain: the fewest that go round.

    /// Whether it goes on from the last stop to the first.
    [[nodiscard]] bool closed() const { return kind != RouteKind::Cord && kind != RouteKind::Spring; }
    /// Whether it works by its tension, rather than as a mesh between wheels.
    [[nodiscard]] bool pulls() const { return kind != RouteKind::Chain && kind != RouteKind::Belt; }
    [[nodiscard]] std::size_t spanCount() const { return stops.size() - (closed() ? 0 : 1); }
    [[nodiscard]] bool windsOn(std::size_t stop) const {
        return !closed() && stops[stop].radius > 0 && (stop == 0 || stop + 1 == stops.size());
    }

    /// Finds the arrivals, departures, wraps and length again, after centres and axes have moved. Each wrap changes
    /// by less than half a turn, so the route keeps to its side of every wheel. It allocates nothing.
    void trace();
};

struct Structure;

/// The cords, chains, belts, springs and rubber bands of a Structure.
struct Rigging {
    std::vector<Route> routes;
};

/// Gives the structure the routes among its parts, and a mesh for each span of its chains and belts. Each flexible part
/// is in no body yet, and joins that of its first stop.
void addRigging(const Layout& layout, const PartIndices& ordered, Structure& structure);

/// The route of a flexible part, or why it has none, such as that its stops have been deleted.
Result<Route> routeOf(const Layout& layout, PartIndex part);

/// The sound routes among `parts` whose stops are all among them too, in the order given.
std::vector<Route> routesAmong(const Layout& layout, std::span<const PartIndex> parts);

/// The sound routes of the whole layout, in the document's order.
std::vector<Route> routesIn(const Layout& layout);

/// Such as "254.0 mm, 60 links, 2:1".
Text measurementsOf(const Route& route);

/// How much to buy: a cord's length with a few turns for each drum, a whole number of links, or the rest length.
Millimetres lengthToCut(const Route& route);

} // namespace trunnion
