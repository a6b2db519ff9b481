#include "ui/actions/action_registry.h"

#include "ui/widgets/icons.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>

namespace trunnion {

ActionRegistry::ActionRegistry(QMainWindow& window) : window_(window) {
    for (const QString& title :
         {QMenu::tr("&File"), QMenu::tr("&Edit"), QMenu::tr("&Select"), QMenu::tr("&Build"), QMenu::tr("&View"),
          QMenu::tr("Si&mulate"), QMenu::tr("&Window"), QMenu::tr("&Help")}) {
        menus_.append(window.menuBar()->addMenu(title));
        QToolBar* toolBar = window.addToolBar(QString(title).remove('&'));
        toolBar->setObjectName(QString("toolBar%1").arg(toolBars_.size()));
        toolBar->setMovable(false);
        toolBar->hide();
        toolBars_.append(toolBar);
    }
}

QAction* ActionRegistry::add(const ActionSpec& spec, const std::function<void()>& run) {
    auto* action = new QAction(spec.text, &window_);
    action->setObjectName(spec.id);
    action->setToolTip(spec.tip);
    action->setStatusTip(spec.tip);
    action->setShortcut(spec.shortcut);
    action->setCheckable(spec.checkable);
    if (!spec.icon.isEmpty())
        action->setIcon(themedIcon(spec.icon));
    QObject::connect(action, &QAction::triggered, action, run);
    menu(spec.menu)->addAction(action);
    if (spec.onToolBar) {
        toolBars_[static_cast<int>(spec.menu)]->addAction(action);
        toolBars_[static_cast<int>(spec.menu)]->show();
    }
    actions_.append(action);
    return action;
}

void ActionRegistry::addSeparator(Menu menu) {
    this->menu(menu)->addSeparator();
}

QAction* ActionRegistry::find(const QString& id) const {
    const auto found = std::ranges::find(actions_, id, &QAction::objectName);
    return found == actions_.end() ? nullptr : *found;
}

} // namespace trunnion
