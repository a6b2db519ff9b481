#include "app/workspace/features.h"

namespace trunnion {

void installExports(Workspace& /*workspace*/) {}

} // namespace trunnion
