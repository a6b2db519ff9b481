#include "app/workspace/features.h"

#include "app/workspace/editor_application.h"
#include "app/workspace/exporters.h"
#include "ui/export_menu/export_menu.h"

namespace trunnion {

void installExports(Workspace& workspace) {
    new ExportMenu(exporters(), fileMenuOf(workspace), fileOf(workspace), workspace.editor, workspace.window);
}

} // namespace trunnion
