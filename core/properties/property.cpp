#include "core/properties/property.h"

#include <cmath>

namespace trunnion {

Result<> PropertyDescriptor::check(const Value& value) const {
    const Choice* choice = std::get_if<Choice>(&value);
    if (value.index() != fallback.index() || (choice != nullptr && slot(*choice) >= choices.size()))
        return refuse(Text::tr("\"%1\" cannot take that kind of value.").arg(std::string(key)));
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
