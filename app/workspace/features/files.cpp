#include "app/workspace/features.h"

namespace trunnion {

void installFiles(Workspace& /*workspace*/) {}

} // namespace trunnion
