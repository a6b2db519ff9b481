#pragma once

#include "ui/actions/action_registry.h"

#include <QMainWindow>

namespace trunnion {

enum class Dock { Parts, Outliner, Inspector, History, Simulation, Problems };

/// The frame of a window: menus, toolbars, status bar and docks. It knows nothing of what they hold.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    [[nodiscard]] ActionRegistry& registry() { return registry_; }

    void setViewport(QWidget* viewport);
    QDockWidget* addPanel(Dock dock, const QString& title, QWidget* panel);
    /// What the active tool wants next, in the status bar.
    void setHint(const QString& hint);

private:
    ActionRegistry registry_;
};

} // namespace trunnion
