#include "ui/shell/window_actions.h"

#include "ui/shell/command_search.h"
#include "ui/shell/preferences_dialog.h"

#include <QApplication>
#include <QDockWidget>
#include <QMessageBox>

namespace trunnion {
namespace {

void showAbout(QWidget& window) {
    QMessageBox::about(&window, MainWindow::tr("About Trunnion"),
                       MainWindow::tr("<h3>Trunnion %1</h3>"
                                      "<p>Design with construction sets: snap parts together hole to hole, and watch "
                                      "the mechanism run.</p><p>Made with Qt %2, Bullet, Boost and Eigen.</p>")
                           .arg(QApplication::applicationVersion(), qVersion()));
}

void addDockActions(MainWindow& window) {
    for (int number = 0; const auto& [dock, holder] : window.docks())
        window.registry().add({.id = "window." + holder->objectName(),
                               .menu = Menu::Window,
                               .text = holder->windowTitle(),
                               .tip = MainWindow::tr("Show this panel and put the keyboard in it."),
                               .shortcut = ++number <= 9 ? Qt::ALT | Qt::Key(Qt::Key_0 + number) : QKeySequence()},
                              [&window, dock = dock] { window.focusPanel(dock); });
    window.registry().add({"window.viewport", Menu::Window, MainWindow::tr("&Viewport"),
                           MainWindow::tr("Put the keyboard back in the viewport."), "", Qt::ALT | Qt::Key_0},
                          [&window] { window.centralWidget()->setFocus(); });
    window.registry().addSeparator(Menu::Window);
    window.registry().add({"window.resetLayout", Menu::Window, MainWindow::tr("&Reset Layout"),
                           MainWindow::tr("Put every panel back in its usual place.")},
                          [&window] { window.arrangeDocks(); });
}

} // namespace

void addWindowActions(MainWindow& window, UndoHistory& history) {
    ActionRegistry& registry = window.registry();
    const auto preferences = [&](PreferencesDialog::Page page) {
        return
            [&window, &history, page] { (new PreferencesDialog(window.registry(), history, page, &window))->open(); };
    };
    registry.addSeparator(Menu::File);
    registry.add({"file.close", Menu::File, MainWindow::tr("&Close Window"), MainWindow::tr("Close this model."), "",
                  Qt::CTRL | Qt::Key_W},
                 [&window] { window.close(); });
    registry.add({"file.quit", Menu::File, MainWindow::tr("&Quit"), MainWindow::tr("Close every window."), "",
                  Qt::CTRL | Qt::Key_Q},
                 &QApplication::closeAllWindows);
    registry.addSeparator(Menu::Edit);
    registry.add({"edit.preferences", Menu::Edit, MainWindow::tr("Pre&ferences…"),
                  MainWindow::tr("Choose the theme, language, autosave, backups and the number of undo steps."),
                  "preferences", Qt::CTRL | Qt::Key_Comma},
                 preferences(PreferencesDialog::Page::General));
    registry.add({"window.new", Menu::Window, MainWindow::tr("&New Window"),
                  MainWindow::tr("Work on another model beside this one."), "", Qt::CTRL | Qt::SHIFT | Qt::Key_N},
                 [&window] { Q_EMIT window.newWindowWanted(); });
    registry.addSeparator(Menu::Window);
    addDockActions(window);
    registry.add({"help.search", Menu::Help, MainWindow::tr("&Search Commands…"),
                  MainWindow::tr("Find and run any command by its name."), "find", Qt::CTRL | Qt::Key_K, true},
                 [&window] { new CommandSearch(window.registry(), window); });
    registry.add({"help.shortcuts", Menu::Help, MainWindow::tr("&Keyboard Shortcuts…"),
                  MainWindow::tr("See and change the keys of every command.")},
                 preferences(PreferencesDialog::Page::Shortcuts));
    registry.addSeparator(Menu::Help);
    registry.add({"help.about", Menu::Help, MainWindow::tr("&About Trunnion"),
                  MainWindow::tr("See the version, and what it is made with.")},
                 [&window] { showAbout(window); });
}

} // namespace trunnion
