#pragma once

#include "core/properties/properties.h"

namespace trunnion {

/// Whether items of this kind have a property whose subject is Subject::Item.
bool itemHas(ItemKind kind, const PropertyDescriptor& property);

/// What an item has while the property is unset. Size, colour and intensity differ from kind to kind.
Value usualValue(ItemKind kind, const PropertyDescriptor& property);

} // namespace trunnion
