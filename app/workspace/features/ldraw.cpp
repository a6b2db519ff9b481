#include "app/workspace/editor_application.h"
#include "app/workspace/features.h"
#include "ui/ldraw/library_keeper.h"

namespace trunnion {

void installLDraw(Workspace& workspace) {
    new LibraryKeeper(workspace.catalog, workspace.editor, fileOf(workspace), fileMenuOf(workspace),
                      *workspace.window.findChild<PartsPalette*>(), workspace.window);
}

} // namespace trunnion
