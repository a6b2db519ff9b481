#include "core/solver/tethers.h"

#include "core/solver/row.h"

namespace trunnion::solver {
namespace {

constexpr double offCentre = 1e-3;

/// Whether the body turns in a bearing about the stop's own axis.
bool spinsAbout(const Mechanism& mechanism, BodyId body, const Waypoint& stop) {
    return std::ranges::any_of(mechanism.bearings, [&](const Bearing& bearing) {
        const Ray axis{mechanism.bodies[bearing.bodies.first].centre + bearing.onFirst, bearing.axis};
        return (bearing.bodies.first == body || bearing.bodies.second == body) && bearing.kind != JointKind::Slider &&
               areParallel(bearing.axis, stop.axis) && axis.distanceTo(stop.centre * metresPerMillimetre) < offCentre;
    });
}

Tether tetherOf(const Route& route, const CompiledModel& model, const Structure& structure) {
    Tether tether{.route = route, .pushes = route.kind == RouteKind::Spring};
    for (const Waypoint& stop : route.stops) {
        tether.bodies.push_back(model.idOf(structure.bodyOf(stop.part)));
        tether.wraps.push_back(stop.wrap);
    }
    for (std::size_t stop = 1; !tether.stretches() && stop + 1 < route.stops.size(); ++stop)
        if (const BodyId body = tether.bodies[stop]; body != ground && route.stops[stop].radius > 0 &&
                                                     std::ranges::count(tether.bodies, body) == 1 &&
                                                     spinsAbout(model.mechanism, body, route.stops[stop]))
            tether.sheaves.push_back(stop);
    return tether;
}

/// A cord that leaves its wheel askew still pays out by the wheel's whole radius.
Course::Hold holdOn(const Waypoint& stop, const Vec3& point, const Vec3& direction, double sense) {
    const double lever = glm::dot(glm::cross(point - stop.centre, direction), stop.axis);
    return {point * metresPerMillimetre, direction * sense,
            stop.axis * ((stop.radius - lever) * metresPerMillimetre * sense)};
}

} // namespace

void addTethers(CompiledModel& model, const Structure& structure) {
    if (structure.rigging)
        for (const Route& route : structure.rigging->routes)
            if (route.kind != RouteKind::Chain && route.kind != RouteKind::Belt)
                model.mechanism.tethers.push_back(tetherOf(route, model, structure));
}

void Course::move(const Tether& tether, std::size_t stop, const Pose& motion) {
    route_.stops[stop].centre = motion.point(tether.route.stops[stop].centre);
    route_.stops[stop].axis = motion.direction(tether.route.stops[stop].axis);
    if (route_.windsOn(stop))
        endTurns_[stop == 0 ? 0 : 1] = motion.rotation;
}

void Course::trace(const Tether& tether, std::vector<double>& wraps) {
    for (std::size_t stop = 0; stop < wraps.size(); ++stop)
        route_.stops[stop].wrap = route_.windsOn(stop) ? 0 : wraps[stop];
    route_.trace();
    woundOn_ = 0;
    for (std::size_t stop = 0; stop < wraps.size(); ++stop) {
        const Waypoint& now = route_.stops[stop];
        if (!route_.windsOn(stop)) {
            wraps[stop] = now.wrap;
            continue;
        }
        // From the point of the drum that it first left by, to the one that it leaves by now.
        const Waypoint& start = tether.route.stops[stop];
        const auto leaves = stop == 0 ? &Waypoint::departure : &Waypoint::arrival;
        const Vec3 from = endTurns_[stop == 0 ? 0 : 1] * (start.*leaves - start.centre);
        const double angle = toRadians(angleAbout(now.axis, from, now.*leaves - now.centre)) * (stop == 0 ? 1 : -1);
        wraps[stop] += wrapped(angle - wraps[stop], 2 * pi);
        woundOn_ += wraps[stop] * now.radius * metresPerMillimetre;
    }
}

std::array<Course::Hold, 2> Course::holdsOf(std::size_t span) const {
    const Waypoint& from = route_.stops[span];
    const Waypoint& to = route_.stops[(span + 1) % route_.stops.size()];
    const Vec3 straight = to.arrival - from.departure;
    const Vec3 direction = straight / (glm::length(straight) + 1e-12);
    return {holdOn(from, from.departure, direction, 1), holdOn(to, to.arrival, direction, -1)};
}

} // namespace trunnion::solver
