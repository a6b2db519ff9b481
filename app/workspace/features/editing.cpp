#include "app/workspace/features.h"

#include "ui/actions/editor_actions.h"
#include "ui/actions/history_actions.h"
#include "ui/inspector/inspector.h"
#include "ui/outliner/outliner.h"
#include "ui/shell/editor_status.h"
#include "ui/shell/history_panel.h"

namespace trunnion {
namespace {

void addOutliner(Workspace& workspace, EditorActions& actions) {
    MainWindow& window = workspace.window;
    ActionRegistry& registry = window.registry();
    auto* outliner = new Outliner(
        workspace.editor, {registry.find("edit.group"), registry.find("edit.isolate"), registry.find("edit.showAll")});
    window.addPanel(Dock::Outliner, MainWindow::tr("Outliner"), outliner);
    OutlineView* view = &outliner->view();
    QObject::connect(view, &OutlineView::submodelActivated, registry.find("edit.editSubmodel"), &QAction::trigger,
                     Qt::QueuedConnection);
    QObject::connect(view, &QWidget::customContextMenuRequested, &window,
                     [&window, view](const QPoint& at) { window.showContextMenu(view->viewport()->mapToGlobal(at)); });

    actions.add({"edit.rename", Menu::Edit, MainWindow::tr("R&ename"),
                 MainWindow::tr("Give the selected thing a name."), "", Qt::Key_F2},
                Needs::Selection, [&window, view](Editor&) {
                    window.showPanel(Dock::Outliner);
                    view->renameCurrent();
                });
    registry.addSeparator(Menu::Select);
    registry.add({"select.find", Menu::Select, MainWindow::tr("&Find in the Outliner"),
                  MainWindow::tr("Filter the outliner by name or type."), "find", QKeySequence::Find},
                 [&window, outliner] {
                     window.showPanel(Dock::Outliner);
                     outliner->focusFilter();
                 });
}

} // namespace

void installEditing(Workspace& workspace) {
    MainWindow& window = workspace.window;
    ActionRegistry& registry = window.registry();
    auto& actions = *new EditorActions(registry, workspace.editor, &window);
    addHistoryActions(registry, workspace.history.stack());
    addClipboardActions(actions);
    addNudgeActions(actions);
    registry.addSeparator(Menu::Edit);
    addGroupActions(actions);
    addSubmodelActions(actions);
    registry.addSeparator(Menu::Edit);
    addVisibilityActions(actions);
    addSelectActions(actions);

    addOutliner(workspace, actions);
    window.addPanel(Dock::Inspector, MainWindow::tr("Inspector"), new Inspector(workspace.editor));
    window.addPanel(Dock::History, MainWindow::tr("History"), new HistoryPanel(workspace.history));
    new EditorStatus(workspace.editor, window);
}

} // namespace trunnion
