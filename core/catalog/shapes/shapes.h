#pragma once

#include "core/catalog/shapes/elements.h"

/// The parametric shapes that a parts file can name.
namespace trunnion::shapes {

using Shape = void(PartBuilder& part, const Dimensions& size);

/// The shape with this key, or null.
Shape* shapeNamed(std::string_view key);

Shape strip, plate, crank;
Shape bolt, rod, collar;
Shape spurGear;

} // namespace trunnion::shapes
