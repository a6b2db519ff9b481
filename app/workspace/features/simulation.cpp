#include "app/workspace/features.h"

namespace trunnion {

void installSimulation(Workspace& /*workspace*/) {}

} // namespace trunnion
