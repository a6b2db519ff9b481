#include "app/workspace/features.h"
#include "ui/simulation/simulation_panel.h"
#include "ui/walking/walk_view.h"

namespace trunnion {

void installWalking(Workspace& workspace) {
    MainWindow& window = workspace.window;
    auto* panel = window.findChild<SimulationPanel*>();
    new WalkView(*window.findChild<Viewport*>(), workspace.editor, workspace.stage, panel->player(), panel->tools(),
                 window.registry());
}

} // namespace trunnion
