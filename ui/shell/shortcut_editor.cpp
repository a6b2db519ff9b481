#include "ui/shell/shortcut_editor.h"

#include "ui/shell/command_search.h"
#include "ui/widgets/note.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace trunnion {

ShortcutEditor::ShortcutEditor(ActionRegistry& registry)
    : registry_(registry), list_(new QTreeWidget), keys_(new QKeySequenceEdit),
      note_(new Note(tr("Choose a command, click in the box, and press its new keys."))) {
    auto* search = new QLineEdit;
    search->setPlaceholderText(tr("Filter commands"));
    search->setAccessibleName(search->placeholderText());
    list_->setAccessibleName(tr("Commands"));
    list_->setHeaderLabels({tr("Command"), tr("Menu"), tr("Shortcut")});
    list_->setRootIsDecorated(false);
    list_->header()->resizeSection(0, 260);
    for (const ActionRegistry::Command& command : registry.commands())
        new QTreeWidgetItem(list_, {withoutMnemonic(command.spec.text), command.place});
    list_->setCurrentItem(list_->topLevelItem(0));
    keys_->setAccessibleName(tr("Shortcut"));
    auto* remove = new QPushButton(tr("&Remove"));
    auto* reset = new QPushButton(tr("Reset &All"));

    auto* row = new QHBoxLayout;
    row->addWidget(keys_, 1);
    row->addWidget(remove);
    row->addWidget(reset);
    auto* column = new QVBoxLayout(this);
    column->addWidget(search);
    column->addWidget(list_);
    column->addLayout(row);
    column->addWidget(note_);

    connect(search, &QLineEdit::textChanged, this, &ShortcutEditor::filter);
    connect(list_, &QTreeWidget::currentItemChanged, this, &ShortcutEditor::refresh);
    connect(keys_, &QKeySequenceEdit::editingFinished, this, [this] {
        if (!keys_->keySequence().isEmpty())
            assign(keys_->keySequence()[0]);
    });
    connect(remove, &QPushButton::clicked, this, [this] { assign({}); });
    connect(reset, &QPushButton::clicked, this, [this] {
        registry_.resetShortcuts();
        refresh();
    });
    refresh();
}

void ShortcutEditor::filter(const QString& words) {
    for (int row = 0; row < list_->topLevelItemCount(); ++row)
        list_->topLevelItem(row)->setHidden(!matchesCommand(registry_.commands()[row], words));
}

void ShortcutEditor::assign(const QKeySequence& shortcut) {
    const QString id = registry_.commands()[list_->currentIndex().row()].spec.id;
    for (const auto& [spec, action, place] : registry_.commands())
        if (spec.id != id && !shortcut.isEmpty() && action->shortcut() == shortcut)
            note_->setText(tr("%1 was the shortcut of %2, which now has none.")
                               .arg(shortcut.toString(QKeySequence::NativeText), withoutMnemonic(spec.text)));
    registry_.setShortcut(id, shortcut);
    refresh();
}

void ShortcutEditor::refresh() {
    const QList<ActionRegistry::Command>& commands = registry_.commands();
    for (int row = 0; row < commands.size(); ++row)
        list_->topLevelItem(row)->setText(2, commands[row].action->shortcut().toString(QKeySequence::NativeText));
    keys_->setKeySequence(commands[list_->currentIndex().row()].action->shortcut());
}

} // namespace trunnion
