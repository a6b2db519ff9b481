#include "app/workspace/features.h"

namespace trunnion {

void installBuilding(Workspace& /*workspace*/) {}

} // namespace trunnion
