#include "app/workspace/features.h"

namespace trunnion {

void installJoining(Workspace& /*workspace*/) {}

} // namespace trunnion
