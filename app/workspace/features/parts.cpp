#include "app/workspace/features.h"

namespace trunnion {

void installParts(Workspace& /*workspace*/) {}

} // namespace trunnion
