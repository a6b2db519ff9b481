#pragma once

#include "ui/actions/action_registry.h"
#include "ui/widgets/banner.h"

#include <QMainWindow>

#include <map>

class QLabel;
class QVBoxLayout;

namespace trunnion {

enum class Dock {
    Parts,
    Outliner,
    Inspector,
    History,
    Simulation,
    Problems,
    Start,
    Scripts,
    Site,
    Explain,
    PartsList,
    Steps
};

/// The frame of a window: menus, toolbars, status bar and docks. It knows nothing of what they hold.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();

    [[nodiscard]] ActionRegistry& registry() { return registry_; }

    void setViewport(QWidget* viewport);
    QDockWidget* addPanel(Dock dock, const QString& title, QWidget* panel);
    [[nodiscard]] const std::map<Dock, QDockWidget*>& docks() const { return docks_; }
    /// Opens a dock, and brings it before those it shares tabs with.
    void showPanel(Dock dock);
    /// Shows a dock, and gives the keyboard to the first thing in it that takes it.
    void focusPanel(Dock dock);
    /// For a panel that needs more height than those it shares tabs with.
    void enlargeWhileInFront(Dock dock);
    /// Puts the docks where a new user finds them.
    void arrangeDocks();
    /// Takes the size and docks that the last window was closed with.
    void restoreLayout();

    /// What the active tool wants next, in the status bar.
    void setHint(const QString& hint);
    /// What the model and the selection hold, in the status bar.
    void setSummary(const QString& summary);

    /// Pops up the commands that apply to the selection, at a point of the screen.
    void showContextMenu(const QPoint& at);

    /// Above the viewport, in place of any banner on the same topic.
    Banner* showBanner(Banner::Topic topic, Banner::Kind kind, const QString& text);
    /// Null if there is none.
    [[nodiscard]] Banner* banner(Banner::Topic topic) const;
    void dismissBanner(Banner::Topic topic);

Q_SIGNALS:
    void newWindowWanted();
    void closed();

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void fitTitleBars();
    [[nodiscard]] bool isOpen(Dock dock) const;
    void setOpen(Dock dock, bool open);
    void stackDocks(Qt::DockWidgetArea area, std::initializer_list<Dock> tabs);
    void sizeDocks(Qt::Orientation orientation, std::initializer_list<std::pair<Dock, int>> sizes);

    ActionRegistry registry_;
    QVBoxLayout* centre_;
    QLabel* hint_;
    QLabel* summary_;
    std::map<Dock, QDockWidget*> docks_;
};

} // namespace trunnion
