#include "app/workspace/features.h"

#include "ui/building/build_menu.h"
#include "ui/building/problems_panel.h"

#include <QDockWidget>

namespace trunnion {

void installBuilding(Workspace& workspace) {
    new BuildMenu(workspace.editor, workspace.window);
    auto* problems = new ProblemsPanel(workspace.editor);
    QDockWidget* dock = workspace.window.addPanel(Dock::Problems, problems->windowTitle(), problems);
    QObject::connect(problems, &QWidget::windowTitleChanged, dock, &QWidget::setWindowTitle);
}

} // namespace trunnion
