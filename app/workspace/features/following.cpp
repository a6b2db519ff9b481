#include "app/workspace/features.h"
#include "core/editor/camera_follower.h"

namespace trunnion {

void installFollowing(Workspace& workspace) {
    QAction* follow =
        workspace.window.registry().add({.id = "view.follow",
                                         .menu = Menu::View,
                                         .text = MainWindow::tr("Follow a Running Model"),
                                         .tip = MainWindow::tr("Keep a model that drives or walks away in the picture"),
                                         .checkable = true},
                                        [] {});
    follow->setChecked(true);
    // The picture stands still under a mouse that is pulling a part, or the pull would run away with it.
    const auto wanted = [follow, &window = workspace.window] {
        return follow->isChecked() &&
               (QApplication::mouseButtons() == Qt::NoButton || !window.centralWidget()->underMouse());
    };
    QObject::connect(follow, &QObject::destroyed,
                     [owned = std::make_shared<CameraFollower>(workspace.editor, wanted)] {});
}

} // namespace trunnion
