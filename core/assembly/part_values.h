#pragma once

#include "core/catalog/part_definition.h"
#include "core/properties/properties.h"

namespace trunnion {

/// Whether the property means anything on this kind of part.
bool canHave(const PartDefinition& part, const PropertyDescriptor& property);

/// What a motor's rating gives a drive property that is unset, if anything.
std::optional<Value> ratedValue(const PartDefinition& part, const Properties& set, const PropertyDescriptor& property);

} // namespace trunnion
