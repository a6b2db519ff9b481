#include "app/workspace/features.h"

namespace trunnion {

void installInstructions(Workspace& /*workspace*/) {}

} // namespace trunnion
