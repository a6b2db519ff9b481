#include "app/workspace/features.h"

namespace trunnion {

void installRoutes(Workspace& /*workspace*/) {}

} // namespace trunnion
