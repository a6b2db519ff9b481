#include "app/workspace/features.h"

namespace trunnion {

void installEditing(Workspace& /*workspace*/) {}

} // namespace trunnion
