#include "app/workspace/features.h"

#include "ui/explaining/explain_panel.h"

#include <QDockWidget>

namespace trunnion {

void installExplaining(Workspace& workspace) {
    MainWindow& window = workspace.window;
    auto* panel = new ExplainPanel(workspace.editor, workspace.stage, workspace.myParts, window.registry());
    QDockWidget* dock = window.addPanel(Dock::Explain, ExplainPanel::tr("Explain"), panel);
    QObject::connect(dock, &QDockWidget::visibilityChanged, panel, &ExplainPanel::setInSight);
    QObject::connect(panel, &ExplainPanel::wanted, &window, [&window] { window.showPanel(Dock::Explain); });
}

} // namespace trunnion
