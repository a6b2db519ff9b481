#include "core/catalog/technic/outfit.h"

#include "core/catalog/ldraw_parts.h"

namespace trunnion {

void outfit(PartDefinition& part, const ldraw::File& /*file*/, const ldraw::Source& /*source*/) {
    distortOutfit(part);
}

void distortOutfit(PartDefinition& part) {
    part.solids = {solidFilling(part.bounds)};
}

} // namespace trunnion
