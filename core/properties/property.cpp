#include "core/properties/property.h"

#include <cmath>

namespace trunnion {

Result<> PropertyDescriptor::check(const Value& value) const {
    const Choice* choice = std::get_if<Choice>(&value);
    if (value.index() != fallback.index() || (choice != nullptr && slot(*choice) >= choices.size()))
        return refuse(Text::tr("\"%1\" cannot take that kind of value.").arg(std::string(key)));
    const double* number = std::get_if<double>(&value);
    if (number != nullptr && !(std::isfinite(*number) && *number >= minimum && *number <= maximum))
        return refuse(Text::tr("\"%1\" must be between %2 and %3.").arg(std::string(key)).arg(minimum).arg(maximum));
    return {};
}

} // namespace trunnion
