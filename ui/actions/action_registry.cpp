#include "ui/actions/action_registry.h"

#include "ui/actions/access_keys.h"
#include "ui/widgets/icons.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QRegularExpression>
#include <QSettings>
#include <QToolBar>

namespace trunnion {
namespace {

QKeySequence shortcutOf(const ActionSpec& spec, const QSettings& settings) {
    const QVariant chosen = settings.value("shortcuts/" + spec.id);
    return chosen.isValid() ? QKeySequence(chosen.toString()) : spec.shortcut;
}

} // namespace

void ActionRegistry::applyShortcut(const Command& command, const QSettings& settings) const {
    const QKeySequence shortcut = shortcutOf(command.spec, settings);
    const QKeySequence& second = command.spec.secondShortcut;
    const auto takesSecond = [&](const Command& other) { return shortcutOf(other.spec, settings) == second; };
    if (second.isEmpty() || shortcut.isEmpty() || std::ranges::any_of(commands_, takesSecond))
        command.action->setShortcut(shortcut);
    else
        command.action->setShortcuts({shortcut, second});
    QString tip = "<b>" + withoutMnemonic(command.spec.text).toHtmlEscaped() + "</b>";
    if (!shortcut.isEmpty())
        tip += "&nbsp;&nbsp;" + shortcut.toString(QKeySequence::NativeText).toHtmlEscaped();
    if (!command.spec.tip.isEmpty())
        tip += "<br>" + command.spec.tip.toHtmlEscaped();
    command.action->setToolTip(tip);
}

ActionRegistry::ActionRegistry(QMainWindow& window) : window_(window) {
    for (const QString& title :
         {QMenu::tr("&File"), QMenu::tr("&Edit"), QMenu::tr("&Select"), QMenu::tr("&Build"), QMenu::tr("&View"),
          QMenu::tr("Si&mulate"), QMenu::tr("&Window"), QMenu::tr("&Help")}) {
        menus_.append(window.menuBar()->addMenu(title));
        keepAccessKeysApart(*menus_.back());
        QToolBar* toolBar = window.addToolBar(withoutMnemonic(title));
        toolBar->setObjectName(QString("toolBar%1").arg(toolBars_.size()));
        toolBar->setMovable(false);
        toolBar->toggleViewAction()->setVisible(false);
        toolBar->hide();
        toolBars_.append(toolBar);
    }
}

QAction* ActionRegistry::add(const ActionSpec& spec, const std::function<void()>& run) {
    auto* action = new QAction(spec.text, &window_);
    action->setObjectName(spec.id);
    action->setStatusTip(spec.tip);
    action->setCheckable(spec.checkable);
    if (!spec.icon.isEmpty())
        action->setIcon(themedIcon(spec.icon));
    QObject::connect(action, &QAction::triggered, action, run);
    QMenu* holder = menuFor(spec);
    holder->addAction(action);
    if (spec.onToolBar) {
        toolBars_[static_cast<int>(spec.menu)]->addAction(action);
        toolBars_[static_cast<int>(spec.menu)]->show();
    }
    commands_.append({spec, action, withoutMnemonic(holder->title())});
    applyShortcut(commands_.back(), QSettings());
    return action;
}

QMenu* ActionRegistry::menuFor(const ActionSpec& spec) {
    QMenu* top = menu(spec.menu);
    if (spec.submenu.isEmpty())
        return top;
    for (QMenu* submenu : top->findChildren<QMenu*>())
        if (withoutMnemonic(submenu->title()) == withoutMnemonic(spec.submenu))
            return submenu;
    QMenu* added = top->addMenu(spec.submenu);
    keepAccessKeysApart(*added);
    return added;
}

void ActionRegistry::addSeparator(Menu menu) {
    this->menu(menu)->addSeparator();
}

QAction* ActionRegistry::find(const QString& id) const {
    const auto found = std::ranges::find(commands_, id, [](const Command& command) { return command.spec.id; });
    return found == commands_.end() ? nullptr : found->action;
}

void ActionRegistry::setShortcut(const QString& id, const QKeySequence& shortcut) {
    QSettings settings;
    for (const Command& command : commands_)
        if (!shortcut.isEmpty() && command.action->shortcut() == shortcut)
            settings.setValue("shortcuts/" + command.spec.id, QString());
    settings.setValue("shortcuts/" + id, shortcut.toString());
    loadShortcuts();
}

void ActionRegistry::resetShortcuts() {
    QSettings().remove("shortcuts");
    loadShortcuts();
}

void ActionRegistry::loadShortcuts() {
    const QSettings settings;
    for (const Command& command : commands_)
        applyShortcut(command, settings);
}

QString withoutMnemonic(const QString& text) {
    static const QRegularExpression mark("&(.)");
    return QString(text).replace(mark, "\\1").remove(QChar(u'…'));
}

} // namespace trunnion
