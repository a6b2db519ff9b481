#pragma once

#include "core/properties/property.h"

/// What a part is made of, in place of its usual material. The part carries the item's figures, so that they go with it
/// into any document; editing the item brings them up to date.
namespace trunnion::property {

extern const Property<std::string> materialItem;
extern const Property<double> materialDensity; ///< In grams a litre.
extern const Property<double> materialShine;   ///< From 0 to 1.

} // namespace trunnion::property
