#include "app/workspace/features.h"
#include "ui/simulation/simulation_panel.h"

namespace trunnion {

void installSimulation(Workspace& workspace) {
    workspace.window.addPanel(Dock::Simulation, SimulationPanel::tr("Simulation"),
                              new SimulationPanel(workspace.editor, workspace.stage, workspace.window.registry()));
}

} // namespace trunnion
