#include "app/workspace/features.h"

namespace trunnion {

void installItems(Workspace& /*workspace*/) {}

} // namespace trunnion
