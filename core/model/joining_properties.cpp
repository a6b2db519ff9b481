#include "core/model/joining_properties.h"

namespace trunnion {

std::span<const PropertyDescriptor* const> joiningProperties() {
    return {};
}

} // namespace trunnion
