#pragma once

#include <QKeySequence>
#include <QList>
#include <QString>

#include <functional>

class QAction;
class QMainWindow;
class QMenu;
class QToolBar;

namespace trunnion {

enum class Menu { File, Edit, Select, Build, View, Simulate, Window, Help };

struct ActionSpec {
    QString id; ///< Such as "file.save". It is the object's name, and the key of a changed shortcut.
    Menu menu = Menu::Edit;
    QString text;
    QString tip;
    QString icon; ///< A name for themedIcon().
    QKeySequence shortcut;
    bool onToolBar = false;
    bool checkable = false;
};

/// Every command of a window. Menus, the toolbar, the command search and the shortcut editor all come from here.
class ActionRegistry {
public:
    explicit ActionRegistry(QMainWindow& window);

    /// Appends an action to its menu.
    QAction* add(const ActionSpec& spec, const std::function<void()>& run);
    void addSeparator(Menu menu);

    [[nodiscard]] QMenu* menu(Menu menu) const { return menus_[static_cast<int>(menu)]; }
    [[nodiscard]] QAction* find(const QString& id) const;
    [[nodiscard]] const QList<QAction*>& all() const { return actions_; }

private:
    QMainWindow& window_;
    QList<QMenu*> menus_;
    QList<QToolBar*> toolBars_;
    QList<QAction*> actions_;
};

} // namespace trunnion
