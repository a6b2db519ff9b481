#include "core/assembly/route_course.h"

#include "core/catalog/route_shapes.h"

#include <algorithm>

namespace trunnion {
namespace {

using Course = std::vector<Vec3>;

constexpr double arcStep = pi / 10;
constexpr double turnsDrawnOnDrum = 3;
constexpr int mostPinsDrawn = 5000;

void extend(Course& course, const Vec3& point) {
    if (course.empty() || glm::distance(course.back(), point) > 0.02)
        course.push_back(point);
}

/// Round a wheel from one angle to another, both counted from `touch`. Away from 0 it climbs by `lead` a turn.
void addArc(Course& course, const Waypoint& wheel, const Vec3& touch, const Span& angles, Millimetres lead = 0) {
    const int steps = static_cast<int>(std::ceil(angles.length() / arcStep));
    for (int i = 0; steps > 0 && i <= steps; ++i) {
        const double angle = angles.from + angles.length() * i / steps;
        extend(course, wheel.centre + glm::angleAxis(angle, wheel.axis) * (touch - wheel.centre) +
                           wheel.axis * (lead * angle / (2 * pi)));
    }
}

/// A parabola that is `slack` longer than the span. It hangs down, or if the span is upright it bows out.
void addSpan(Course& course, const Waypoint& from, const Waypoint& to, Millimetres slack) {
    const Vec3 span = to.arrival - from.departure;
    const Millimetres length = glm::length(span);
    extend(course, from.departure);
    if (slack > 0.01 && length > 0.01) {
        const Waypoint& wheel = from.radius > 0 ? from : to;
        const Vec3 outward = wheel.radius > 0 ? (from.radius > 0 ? from.departure : to.arrival) - wheel.centre : xAxis;
        const Vec3 pull = glm::normalize(outward) * 0.2 - zAxis;
        const Vec3 across = pull - span * (glm::dot(pull, span) / (length * length));
        const Vec3 sag = across * (std::sqrt(3 * slack * (2 * length + slack)) / 4 / (glm::length(across) + 1e-9));
        constexpr int steps = 16;
        for (int i = 1; i < steps; ++i) {
            const double along = static_cast<double>(i) / steps;
            extend(course, from.departure + span * along + sag * (4 * along * (1 - along)));
        }
    }
    extend(course, to.arrival);
}

Course lineOf(const Route& route, Millimetres slack) {
    constexpr double wound = 2 * pi * turnsDrawnOnDrum;
    constexpr Millimetres lead = 1.3;
    Course course;
    for (std::size_t i = 0; i < route.stops.size(); ++i) {
        const Waypoint& stop = route.stops[i];
        if (route.windsOn(i))
            addArc(course, stop, stop.arrival, i == 0 ? Span{-wound, 0} : Span{0, wound}, lead);
        else
            addArc(course, stop, stop.arrival, {0, stop.wrap});
        if (i < route.spanCount()) {
            const Waypoint& next = route.stops[(i + 1) % route.stops.size()];
            addSpan(course, stop, next, slack * glm::distance(stop.departure, next.arrival) / route.length);
        }
    }
    return course;
}

Course pinsAlong(const Course& line, const Route& route, const Pose& sprocket) {
    Millimetres total = 0;
    for (std::size_t i = 1; i < line.size(); ++i)
        total += glm::distance(line[i - 1], line[i]);
    const int count = std::min(route.links, mostPinsDrawn);
    const Millimetres pitch = total / count;
    const Waypoint& first = route.stops.front();
    // A tooth is centred on the sprocket's X axis, and a pin lies half a tooth on.
    const double teeth =
        angleAbout(first.axis, first.arrival - first.centre, sprocket.direction(xAxis)) / Degrees(360) * first.teeth;
    Millimetres ahead = (teeth + 0.5 - std::floor(teeth + 0.5)) * pitch;
    Course pins;
    for (std::size_t i = 1; i < line.size(); ++i) {
        const Millimetres length = glm::distance(line[i - 1], line[i]);
        for (; ahead < length && std::ssize(pins) < count; ahead += pitch)
            pins.push_back(glm::mix(line[i - 1], line[i], ahead / length));
        ahead -= length;
    }
    pins.push_back(pins.front());
    return pins;
}

Course coilOf(const Route& route) {
    constexpr int stepsATurn = 10;
    const int steps = stepsATurn * std::clamp(static_cast<int>(route.restLength / 2), 4, 60);
    const Vec3 from = route.stops.front().centre;
    const Vec3 to = route.stops.back().centre;
    const Millimetres length = std::max(glm::distance(from, to), 0.01);
    const Pose frame{from, rotationBetween(zAxis, (to - from) / length)};
    const Millimetres hook = std::min(4.0, length / 5);
    Course course{from};
    for (int i = 0; i <= steps; ++i) {
        const double angle = 2 * pi * i / stepsATurn;
        extend(course, frame.point({springCoilRadius * std::cos(angle), springCoilRadius * std::sin(angle),
                                    hook + (length - 2 * hook) * i / steps}));
    }
    course.push_back(to);
    return course;
}

} // namespace

Route posedRoute(const Layout& layout, Route route, const PoseOfPart& poseOf) {
    for (Waypoint& stop : route.stops) {
        const Pose motion = poseOf(stop.part) * layout[stop.part].pose.inverse();
        stop.centre = motion.point(stop.centre);
        stop.axis = motion.direction(stop.axis);
    }
    route.trace();
    return route;
}

std::vector<Vec3> courseOf(const Route& route, Millimetres slack, const Pose& firstStop) {
    if (route.kind == RouteKind::Spring)
        return coilOf(route);
    Course line = lineOf(route, route.kind == RouteKind::Cord ? slack : 0);
    // Both ends can come to one point.
    if (line.size() == 1)
        line.push_back(line.front() + zAxis * 0.1);
    return route.kind == RouteKind::Chain ? pinsAlong(line, route, firstStop) : line;
}

std::vector<Vec3> restingCourse(const Layout& layout, const Route& route) {
    const Pose back = layout[route.part].pose.inverse();
    Course course = courseOf(route, route.restLength - route.length, layout[route.stops.front().part].pose);
    for (Vec3& point : course)
        point = glm::round(back.point(point) * 1024.0) / 1024.0;
    return course;
}

Vec3 middleOf(const Route& route) {
    Millimetres longest = -1;
    Vec3 middle{0};
    for (std::size_t i = 0; i < route.spanCount(); ++i) {
        const Vec3 from = route.stops[i].departure;
        const Vec3 to = route.stops[(i + 1) % route.stops.size()].arrival;
        if (glm::distance(from, to) > longest) {
            longest = glm::distance(from, to);
            middle = (from + to) / 2.0;
        }
    }
    return middle;
}

} // namespace trunnion
