#include "app/workspace/features.h"

namespace trunnion {

void installShell(Workspace& /*workspace*/) {}

} // namespace trunnion
