#include "app/workspace/editor_application.h"

#include "ui/settings/preferences.h"
#include "ui/widgets/icons.h"

#include <QApplication>

#include <list>

namespace trunnion {
namespace {

/// Every open window, and the catalogue that they share.
class Windows : public QObject {
public:
    Workspace& add() {
        Workspace& workspace = workspaces_.emplace_back(catalog_);
        const auto place = std::prev(workspaces_.end());
        connect(&workspace.window, &MainWindow::newWindowWanted, this, [this] { add(); });
        connect(
            &workspace.window, &MainWindow::closed, this, [this, place] { workspaces_.erase(place); },
            Qt::ConnectionType(Qt::QueuedConnection | Qt::SingleShotConnection));
        workspace.window.restoreLayout();
        workspace.window.show();
        return workspace;
    }

private:
    Catalog catalog_;
    std::list<Workspace> workspaces_;
};

} // namespace

int runEditor(const std::optional<std::filesystem::path>& file) {
    QApplication::setWindowIcon(themedIcon("trunnion"));
    applyTheme(Preferences::load().theme);
    Windows windows;
    Workspace& first = windows.add();
    fileMenuOf(first).offerRecovery();
    if (file)
        fileMenuOf(first).open(QFileInfo(*file).filePath());
    else
        first.window.showPanel(Dock::Start);
    return QApplication::exec();
}

DocumentFile& fileOf(const Workspace& workspace) {
    return *workspace.window.findChild<DocumentFile*>();
}

FileMenu& fileMenuOf(const Workspace& workspace) {
    return *workspace.window.findChild<FileMenu*>();
}

} // namespace trunnion
