#include "app/workspace/features.h"

namespace trunnion {

void installScripts(Workspace& /*workspace*/) {}

} // namespace trunnion
