#include "core/catalog/shapes/shapes.h"

namespace trunnion::shapes {

Shape* shapeNamed(std::string_view key) {
    static const std::map<std::string_view, Shape*> all{
        {"strip", strip}, {"plate", plate},   {"crank", crank},        {"bolt", bolt},
        {"rod", rod},     {"collar", collar}, {"spur-gear", spurGear},
    };
    const auto found = all.find(key);
    return found == all.end() ? nullptr : found->second;
}

} // namespace trunnion::shapes
