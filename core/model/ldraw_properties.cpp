#include "core/model/ldraw_properties.h"

namespace trunnion {

std::span<const PropertyDescriptor* const> ldrawProperties() {
    return {};
}

} // namespace trunnion
