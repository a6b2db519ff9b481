#include "ui/shell/main_window.h"

#include <QDockWidget>
#include <QStatusBar>

namespace trunnion {

MainWindow::MainWindow() : registry_(*this) {
    resize(1440, 900);
}

void MainWindow::setViewport(QWidget* viewport) {
    setCentralWidget(viewport);
}

QDockWidget* MainWindow::addPanel(Dock dock, const QString& title, QWidget* panel) {
    auto* holder = new QDockWidget(title, this);
    holder->setObjectName(QString("dock%1").arg(static_cast<int>(dock)));
    holder->setWidget(panel);
    const bool below = dock == Dock::Simulation || dock == Dock::Problems;
    addDockWidget(dock == Dock::Parts ? Qt::LeftDockWidgetArea
                  : below             ? Qt::BottomDockWidgetArea
                                      : Qt::RightDockWidgetArea,
                  holder);
    return holder;
}

void MainWindow::setHint(const QString& hint) {
    statusBar()->showMessage(hint);
}

} // namespace trunnion
