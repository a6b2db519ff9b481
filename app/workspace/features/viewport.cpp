#include "app/workspace/features.h"

namespace trunnion {

void installViewport(Workspace& /*workspace*/) {}

} // namespace trunnion
