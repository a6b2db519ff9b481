#include "core/catalog/shapes/shapes.h"

namespace trunnion::shapes {

std::span<const NamedShape> all() {
    static const std::vector<NamedShape> shapes{
        {"strip", strip}, {"plate", plate},   {"crank", crank},        {"bolt", bolt},
        {"rod", rod},     {"collar", collar}, {"spur-gear", spurGear},
    };
    return shapes;
}

} // namespace trunnion::shapes
