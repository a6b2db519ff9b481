#include "core/model/transmission_properties.h"

namespace trunnion {

std::span<const PropertyDescriptor* const> transmissionProperties() {
    return {};
}

} // namespace trunnion
