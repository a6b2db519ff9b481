#include "app/workspace/features.h"

#include "ui/scripts/script_panel.h"

namespace trunnion {

void installScripts(Workspace& workspace) {
    workspace.window.addPanel(Dock::Scripts, ScriptPanel::tr("Scripts"), new ScriptPanel(workspace.editor));
    workspace.window.enlargeWhileInFront(Dock::Scripts);
}

} // namespace trunnion
