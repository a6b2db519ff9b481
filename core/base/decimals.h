#pragma once

#include "core/base/text.h"

namespace trunnion {

/// The source of a Text that is a number with decimals. A translator answers it with the locale's decimal mark.
inline constexpr const char* decimalPattern = "%1.%2";

/// A number that has been written with a point, to be shown with the user's decimal mark.
inline Text decimalText(const std::string& number) {
    const std::size_t point = number.find('.');
    return point == std::string::npos
               ? Text::verbatim(number)
               : Text::tr(decimalPattern).arg(number.substr(0, point)).arg(number.substr(point + 1));
}

} // namespace trunnion
