#include "app/workspace/features.h"

namespace trunnion {

void installShell(Workspace& workspace) {
    workspace.window.arrangeDocks();
}

} // namespace trunnion
