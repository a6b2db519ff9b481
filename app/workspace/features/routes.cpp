#include "app/workspace/features.h"
#include "ui/routes/route_actions.h"

namespace trunnion {

void installRoutes(Workspace& workspace) {
    new RouteActions(workspace.editor, workspace.window.registry(), &workspace.window);
}

} // namespace trunnion
