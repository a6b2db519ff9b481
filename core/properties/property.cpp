#include "core/properties/property.h"

#include <algorithm>
#include <cmath>

namespace trunnion {
namespace {

constexpr std::size_t longestList = 200;

Result<> checkCurve(const TorqueCurve& curve) {
    if (curve.size() < 2 || curve.size() > longestList)
        return refuse(trunnion::Text::tr("A torque curve needs from 2 to %1 points.").arg(longestList));
    const auto isOff = [](double number) { return std::isnan(number) || number < 0 || number > 1e6; };
    if (std::ranges::any_of(curve,
                            [&](const TorquePoint& at) { return isOff(at.rpm.value) || isOff(at.torque.value); }))
        return refuse(trunnion::Text::tr("A torque curve's speeds and torques must be between 0 and 1,000,000."));
    if (std::ranges::adjacent_find(curve, std::greater_equal(), &TorquePoint::rpm) != curve.end())
        return refuse(trunnion::Text::tr("Each speed of a torque curve must be higher than the one before."));
    return {};
}

Result<> checkStops(const RouteStops& stops) {
    if (stops.size() > longestList)
        return refuse(Text::tr("A route can have at most %1 stops.").arg(longestList));
    for (const RouteStop& stop : stops) {
        const Millimetres radius = stop.radius.value_or(1);
        if (stop.path.empty())
            return refuse(Text::tr("Each stop of a route must name a part."));
        if (!(glm::length(stop.at.value_or(Vec3(0))) <= 1e5) || std::isnan(radius) || radius <= 0 || radius > 1e5)
            return refuse(Text::tr("A stop must lie within 100 m of its part, and its radius must be above 0."));
    }
    return {};
}

} // namespace

Result<> PropertyDescriptor::check(const Value& value) const {
    const Choice* choice = std::get_if<Choice>(&value);
    if (value.index() != fallback.index() || (choice != nullptr && slot(*choice) >= choices.size()))
        return refuse(
            Text::tr("\"%1\" cannot take that kind of value. The manual lists what it takes.").arg(std::string(key)));
    if (const auto* curve = std::get_if<TorqueCurve>(&value))
        return checkCurve(*curve);
    if (const auto* stops = std::get_if<RouteStops>(&value))
        return checkStops(*stops);
    const auto isOff = [&](double number) { return !std::isfinite(number) || number < minimum || number > maximum; };
    const double* number = std::get_if<double>(&value);
    const Vec3* vector = std::get_if<Vec3>(&value);
    if ((number != nullptr && isOff(*number)) ||
        (vector != nullptr && (isOff(vector->x) || isOff(vector->y) || isOff(vector->z))))
        return refuse(Text::tr("\"%1\" must be between %2 and %3.").arg(std::string(key)).arg(minimum).arg(maximum));
    if (whole && number != nullptr && *number != std::round(*number))
        return refuse(Text::tr("\"%1\" must be a whole number.").arg(std::string(key)));
    return {};
}

} // namespace trunnion
