#include "app/workspace/features.h"

#include "ui/viewport/view_actions.h"

namespace trunnion {

void installViewport(Workspace& workspace) {
    MainWindow& window = workspace.window;
    auto* viewport = new Viewport(workspace.editor, workspace.stage, workspace.appearances);
    window.setViewport(viewport);
    QObject::connect(viewport, &Viewport::hintChanged, &window, &MainWindow::setHint);
    QObject::connect(viewport, &Viewport::contextMenuWanted, &window, &MainWindow::showContextMenu);
    new ViewActions(window.registry(), workspace.editor, *viewport);
}

} // namespace trunnion
