#include "app/workspace/features.h"

namespace trunnion {

void installTerrain(Workspace& /*workspace*/) {}

} // namespace trunnion
