#pragma once

#include "core/properties/property.h"

namespace trunnion {

/// As it is written after a number, such as "mm".
std::string_view symbolOf(Unit unit);

/// Reads what a user types for an amount of `unit`: "3 holes", "1 1/2 in", "12,7", "25.4/2", "2 * (1 in + 3)".
/// A point and a comma both mark decimals, in every locale. A hole is `pitch` long.
Result<double> parseAmount(std::string_view text, Unit unit, Millimetres pitch = halfInch);

} // namespace trunnion
