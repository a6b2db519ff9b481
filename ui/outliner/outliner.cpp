#include "ui/outliner/outliner.h"

#include "ui/widgets/icons.h"
#include "ui/widgets/note.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QToolButton>

namespace trunnion {

Outliner::Outliner(Editor& editor, const QList<QAction*>& buttons)
    : view_(new OutlineView(editor)), filter_(new QLineEdit) {
    view_->setObjectName("outliner");
    view_->setAccessibleName(tr("Parts and groups"));
    view_->setContextMenuPolicy(Qt::CustomContextMenu);
    filter_->setObjectName("outlinerFilter");
    filter_->setPlaceholderText(tr("Filter by name or type"));
    filter_->setAccessibleName(filter_->placeholderText());
    filter_->setClearButtonEnabled(true);
    filter_->addAction(themedIcon("find"), QLineEdit::LeadingPosition);
    connect(filter_, &QLineEdit::textChanged, view_, &OutlineView::setFilter);

    auto* note = new Note;
    note->setAlignment(Qt::AlignCenter);
    note->setAttribute(Qt::WA_TransparentForMouseEvents);
    (new QVBoxLayout(view_))->addWidget(note);
    const auto explain = [this, note] {
        note->setText(filter_->text().isEmpty() ? tr("Nothing here yet. Drag a part from the palette into the view.")
                                                : tr("Nothing matches the filter."));
        note->setVisible(view_->outline().rowCount() == 0);
    };
    connect(&view_->outline(), &OutlineModel::caughtUp, note, explain);
    explain();

    auto* top = new QHBoxLayout;
    top->setContentsMargins(6, 6, 6, 6);
    top->setSpacing(2);
    top->addWidget(filter_);
    for (QAction* action : buttons) {
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        top->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(view_);
}

void Outliner::focusFilter() {
    filter_->setFocus();
    filter_->selectAll();
}

} // namespace trunnion
