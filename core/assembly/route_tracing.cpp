#include "core/assembly/routes.h"

namespace trunnion {
namespace {

enum class Passing { Arriving = 1, Leaving = -1 };

/// Where a straight span to or from `other` touches the wheel, seen along its axis.
Vec3 touchPoint(const Waypoint& wheel, const Vec3& other, Passing passing) {
    const Vec3 offset = other - wheel.centre;
    const Vec3 flat = offset - wheel.axis * glm::dot(offset, wheel.axis);
    const Millimetres distance = glm::length(flat);
    if (wheel.radius == 0 || distance < 1e-9)
        return wheel.centre;
    const double cosine = std::min(wheel.radius / distance, 1.0);
    const double sine = static_cast<int>(passing) * std::sqrt(1 - cosine * cosine);
    return wheel.centre + (flat * cosine + glm::cross(wheel.axis, flat) * sine) * (wheel.radius / distance);
}

/// Each end follows from the other. A shift along the span moves neither, so this converges very quickly.
void stretchBetween(Waypoint& from, Waypoint& to) {
    constexpr int mostRounds = 40;
    to.arrival = touchPoint(to, from.centre, Passing::Arriving);
    for (int round = 0; round < mostRounds; ++round) {
        from.departure = touchPoint(from, to.arrival, Passing::Leaving);
        const Vec3 before = std::exchange(to.arrival, touchPoint(to, from.departure, Passing::Arriving));
        if (glm::distance(before, to.arrival) < 1e-10)
            break;
    }
}

} // namespace

void Route::trace() {
    length = 0;
    for (std::size_t i = 0; i < spanCount(); ++i) {
        Waypoint& next = stops[(i + 1) % stops.size()];
        stretchBetween(stops[i], next);
        length += glm::distance(stops[i].departure, next.arrival);
    }
    if (!closed()) {
        stops.front().arrival = stops.front().departure;
        stops.back().departure = stops.back().arrival;
        stops.front().wrap = stops.back().wrap = 0;
    }
    for (Waypoint& stop : stops) {
        const Vec3 in = stop.arrival - stop.centre;
        const Vec3 out = stop.departure - stop.centre;
        const double angle = std::atan2(glm::dot(glm::cross(in, out), stop.axis), glm::dot(in, out));
        stop.wrap = stop.radius > 0 ? stop.wrap + std::remainder(angle - stop.wrap, 2 * pi) : 0;
        length += stop.wrap * stop.radius;
    }
}

} // namespace trunnion
