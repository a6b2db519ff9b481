#include "app/workspace/features.h"

namespace trunnion {

void installPartsList(Workspace& /*workspace*/) {}

} // namespace trunnion
