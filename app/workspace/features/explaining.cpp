#include "app/workspace/features.h"

namespace trunnion {

void installExplaining(Workspace& /*workspace*/) {}

} // namespace trunnion
