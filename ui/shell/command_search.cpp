#include "ui/shell/command_search.h"

#include "ui/widgets/icons.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>

namespace trunnion {
namespace {

bool holdsAll(const QString& text, const QString& words) {
    return std::ranges::all_of(words.split(' '),
                               [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
}

/// Lower is better: what can be run comes first, and a name counts for more than a description.
int rankOf(const ActionRegistry::Command& command, const QString& words) {
    const QString name = withoutMnemonic(command.action->text());
    const int fit = name.startsWith(words, Qt::CaseInsensitive)   ? 0
                    : holdsAll(command.place + ' ' + name, words) ? 1
                                                                  : 2;
    return command.action->isEnabled() ? fit : 3 + fit;
}

} // namespace

bool matchesCommand(const ActionRegistry::Command& command, const QString& words) {
    return holdsAll(QStringList{withoutMnemonic(command.action->text()), command.place, command.spec.tip}.join(' '),
                    words);
}

CommandSearch::CommandSearch(const ActionRegistry& registry, QWidget& window)
    : QFrame(&window, Qt::Popup), registry_(registry), field_(new QLineEdit), results_(new QTreeWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    field_->setPlaceholderText(tr("Type the name of a command"));
    field_->setAccessibleName(field_->placeholderText());
    field_->addAction(themedIcon("find"), QLineEdit::LeadingPosition);
    results_->setAccessibleName(tr("Commands"));
    results_->setColumnCount(3);
    results_->setHeaderHidden(true);
    results_->setRootIsDecorated(false);
    results_->setFocusPolicy(Qt::NoFocus);
    results_->header()->setStretchLastSection(false);
    results_->header()->setDefaultSectionSize(120);
    results_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    auto* column = new QVBoxLayout(this);
    column->addWidget(field_);
    column->addWidget(results_);
    connect(field_, &QLineEdit::textChanged, this, &CommandSearch::list);
    connect(results_, &QTreeWidget::itemClicked, this, &CommandSearch::runCurrent);
    list({});
    resize(580, 400);
    move(window.mapToGlobal(QPoint((window.width() - width()) / 2, 90)));
    show();
    field_->setFocus();
}

void CommandSearch::list(const QString& words) {
    QList<ActionRegistry::Command> found = registry_.commands();
    found.removeIf(
        [&](const auto& command) { return !command.action->isVisible() || !matchesCommand(command, words); });
    std::ranges::stable_sort(found, {}, [&](const auto& command) { return rankOf(command, words.trimmed()); });
    results_->clear();
    for (const auto& [spec, action, place] : found) {
        auto* row = new QTreeWidgetItem(
            results_, {withoutMnemonic(action->text()), place, action->shortcut().toString(QKeySequence::NativeText)});
        row->setIcon(0, themedIcon(spec.icon));
        row->setData(0, Qt::UserRole, spec.id);
        row->setForeground(1, palette().placeholderText());
        row->setDisabled(!action->isEnabled());
    }
    results_->setCurrentItem(results_->topLevelItem(0));
}

void CommandSearch::runCurrent() {
    const QTreeWidgetItem* row = results_->currentItem();
    if (row == nullptr || row->isDisabled())
        return;
    close();
    QMetaObject::invokeMethod(registry_.find(row->data(0, Qt::UserRole).toString()), &QAction::trigger,
                              Qt::QueuedConnection);
}

void CommandSearch::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    QTreeWidgetItem* current = results_->currentItem();
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        runCurrent();
    else if (current == nullptr || (key != Qt::Key_Up && key != Qt::Key_Down))
        QFrame::keyPressEvent(event);
    else if (auto* next = key == Qt::Key_Up ? results_->itemAbove(current) : results_->itemBelow(current))
        results_->setCurrentItem(next);
}

} // namespace trunnion
