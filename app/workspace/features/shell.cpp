#include "app/workspace/features.h"

#include "ui/shell/window_actions.h"

namespace trunnion {

void installShell(Workspace& workspace) {
    addWindowActions(workspace.window, workspace.history);
    workspace.window.arrangeDocks();
}

} // namespace trunnion
