#include "app/workspace/features.h"
#include "ui/routes/route_looks.h"
#include "ui/simulation/simulation_panel.h"

namespace trunnion {

void installSimulation(Workspace& workspace) {
    auto* panel = new SimulationPanel(workspace.editor, workspace.stage, workspace.window.registry());
    new RouteLooks(workspace.editor, panel->player(), workspace.appearances, panel);
    workspace.window.addPanel(Dock::Simulation, SimulationPanel::tr("Simulation"), panel);
}

} // namespace trunnion
