#include "app/workspace/features.h"

namespace trunnion {

void installMedia(Workspace& /*workspace*/) {}

} // namespace trunnion
