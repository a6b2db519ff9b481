#include "core/model/joining_properties.h"

namespace trunnion {
namespace property {

const Property<RawJson> joinedTo{{.key = "joined_to", .subject = Subject::Internal, .fallback = RawJson{}}};
const Property<RawJson> freedFrom{{.key = "freed_from", .subject = Subject::Internal, .fallback = RawJson{}}};

} // namespace property

std::span<const PropertyDescriptor* const> joiningProperties() {
    static const std::array<const PropertyDescriptor*, 2> all{&property::joinedTo, &property::freedFrom};
    return all;
}

} // namespace trunnion
