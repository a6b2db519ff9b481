#pragma once

#include "core/properties/property.h"

#include <span>

namespace trunnion {

std::span<const PropertyDescriptor* const> ldrawProperties();

} // namespace trunnion
