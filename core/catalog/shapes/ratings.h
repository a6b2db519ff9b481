#pragma once

#include "core/catalog/dimensions.h"
#include "core/catalog/part_builder.h"

namespace trunnion::shapes {

// These add no material. They say what the part does.

/// Where a cord lies.
void groove(PartBuilder& part, const Dimensions& size);
/// Drives the rod in the part's first hole.
void motor(PartBuilder& part, const Dimensions& size);

} // namespace trunnion::shapes
