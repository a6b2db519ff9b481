#pragma once

#include "core/assembly/routes.h"
#include "tests/support/test_model.h"

namespace trunnion::test {

/// A grounded plate in the XY plane with two upright rods, `holes` apart, whose wheels are "a" and "b".
std::string twoWheels(const char* first, const char* second, int holes);

/// One more command: a flexible part, whose id is its type.
std::string flexible(const char* type, const std::string& stops, const std::string& more = {});

/// A stop that goes round a part.
std::string anticlockwise(const char* part);
std::string clockwise(const char* part);

/// A drum, a pulley and a hole, with "cord" over them.
std::string hoist();

/// Throws if it has none.
Route routeNamed(const TestModel& model, std::string_view path);

/// Every route's length, shortest first, to a thousandth. It is -1 for one that is broken.
std::vector<double> routeLengths(const TestModel& model);

} // namespace trunnion::test
