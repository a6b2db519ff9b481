#include "app/workspace/features.h"

namespace trunnion {

void installWalking(Workspace& /*workspace*/) {}

} // namespace trunnion
