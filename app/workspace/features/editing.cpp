#include "app/workspace/features.h"

#include "ui/actions/history_actions.h"

namespace trunnion {

void installEditing(Workspace& workspace) {
    addHistoryActions(workspace.window.registry(), workspace.history.stack());
}

} // namespace trunnion
