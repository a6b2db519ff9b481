#pragma once

#include <QKeySequence>
#include <QList>
#include <QString>

#include <functional>

class QAction;
class QMainWindow;
class QMenu;
class QSettings;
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
    QString submenu;             ///< The title of a submenu of `menu` to put it in.
    QKeySequence secondShortcut; ///< It works too, until the user gives it to a command.
};

/// Every command of a window. Menus, the toolbar, the command search and the shortcut editor all come from here.
class ActionRegistry {
public:
    struct Command {
        ActionSpec spec; ///< Its shortcut is the usual one; the action has the user's.
        QAction* action = nullptr;
        QString place; ///< The menu that it is in, for people to read.
    };

    explicit ActionRegistry(QMainWindow& window);

    /// Appends an action to its menu.
    QAction* add(const ActionSpec& spec, const std::function<void()>& run);
    void addSeparator(Menu menu);

    [[nodiscard]] QMenu* menu(Menu menu) const { return menus_[static_cast<int>(menu)]; }
    [[nodiscard]] QAction* find(const QString& id) const;
    [[nodiscard]] const QList<Command>& commands() const { return commands_; }

    /// Changes a shortcut for good, and takes it from any command that had it.
    void setShortcut(const QString& id, const QKeySequence& shortcut);
    void resetShortcuts();
    /// Catches up with shortcuts that were changed in another window.
    void loadShortcuts();

private:
    void applyShortcut(const Command& command, const QSettings& settings) const;
    QMenu* menuFor(const ActionSpec& spec);

    QMainWindow& window_;
    QList<QMenu*> menus_;
    QList<QToolBar*> toolBars_;
    QList<Command> commands_;
};

/// A menu text as it is read: without the marks of its access key and of a dialog to follow.
QString withoutMnemonic(const QString& text);

} // namespace trunnion
