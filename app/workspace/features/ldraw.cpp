#include "app/workspace/features.h"

namespace trunnion {

void installLDraw(Workspace& /*workspace*/) {}

} // namespace trunnion
