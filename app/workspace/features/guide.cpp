#include "app/workspace/features.h"
#include "ui/guide/first_model.h"

#include <QDockWidget>

namespace trunnion {

void installGuide(Workspace& workspace) {
    auto* guide = new FirstModelGuide(workspace.editor, workspace.window);
    workspace.window.registry().add({.id = "help.firstModel",
                                     .menu = Menu::Help,
                                     .text = FirstModelGuide::tr("Build a &First Model"),
                                     .tip = FirstModelGuide::tr("Be guided through a moving linkage, step by step.")},
                                    [guide] { guide->start(); });
    QDockWidget* start = workspace.window.docks().at(Dock::Start);
    QObject::connect(
        start, &QDockWidget::visibilityChanged, guide,
        [guide, start] {
            if (!start->visibleRegion().isEmpty())
                guide->offer();
        },
        Qt::QueuedConnection);
}

} // namespace trunnion
