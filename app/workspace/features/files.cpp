#include "app/workspace/features.h"

#include "ui/files/file_menu.h"

namespace trunnion {

void installFiles(Workspace& workspace) {
    auto* file = new DocumentFile(workspace.editor, workspace.history, &workspace.window);
    new FileMenu(*file, workspace.window);
}

} // namespace trunnion
