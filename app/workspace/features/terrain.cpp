#include "app/workspace/features.h"
#include "ui/simulation/simulation_panel.h"
#include "ui/terrain/drive_keys.h"
#include "ui/terrain/site_panel.h"
#include "ui/walking/walk_view.h"

#include <QDockWidget>

namespace trunnion {

void installTerrain(Workspace& workspace) {
    MainWindow& window = workspace.window;
    auto& viewport = *window.findChild<Viewport*>();
    auto& simulation = *window.findChild<SimulationPanel*>();
    auto driver = std::make_unique<Driver>(workspace.editor, workspace.stage, simulation.player(), simulation.tools());
    driver->prepare = [&window] { window.findChild<SitePanel*>()->rescueModel(); };
    new DriveKeys(viewport, std::move(driver), window.registry());

    auto* panel = new SitePanel(workspace.editor, workspace.stage, viewport.scenery(), window.registry());
    QDockWidget* dock = window.addPanel(Dock::Site, SitePanel::tr("Site"), panel);
    dock->hide();
    QObject::connect(panel, &SitePanel::wanted, dock,
                     [&window, dock](bool wanted) { wanted ? window.showPanel(Dock::Site) : dock->hide(); });
    QObject::connect(dock, &QDockWidget::visibilityChanged, panel, &SitePanel::setInFront);
    QObject::connect(panel, &SitePanel::workbenchChanged, dock, [&window, dock](Workbench workbench) {
        // A dock that is behind another has no visible region.
        if (const bool site = workbench == Workbench::Site; site == dock->visibleRegion().isEmpty())
            window.showPanel(site ? Dock::Site : Dock::Parts);
    });
    window.findChild<WalkView*>()->walk().onExit = [panel] { return panel->followExit(); };
}

} // namespace trunnion
