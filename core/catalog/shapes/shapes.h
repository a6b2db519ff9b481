#pragma once

#include "core/catalog/shapes/elements.h"

/// The parametric shapes that a parts file can name.
namespace trunnion::shapes {

using Shape = void(PartBuilder& part, const Dimensions& size);

struct NamedShape {
    std::string_view key;
    Shape* shape;
};

std::span<const NamedShape> all();

Shape strip, plate, crank;
Shape bolt, rod, collar;
Shape spurGear;

} // namespace trunnion::shapes
