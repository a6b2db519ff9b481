#include "app/workspace/features.h"

namespace trunnion {

void installSite(Workspace& /*workspace*/) {}

} // namespace trunnion
