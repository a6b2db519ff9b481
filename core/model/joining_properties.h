#pragma once

#include "core/properties/property.h"

#include <span>

namespace trunnion {
namespace property {

/// The parts that the user has made one body with this one, or has taken apart from it. See core/assembly/pairs.h.
extern const Property<RawJson> joinedTo;
extern const Property<RawJson> freedFrom;

} // namespace property

std::span<const PropertyDescriptor* const> joiningProperties();

} // namespace trunnion
