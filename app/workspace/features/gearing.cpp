#include "app/workspace/features.h"

namespace trunnion {

void installGearing(Workspace& /*workspace*/) {}

} // namespace trunnion
