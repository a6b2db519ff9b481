#include "ui/simulation/panel_widgets.h"

#include <QHeaderView>
#include <QTableView>

namespace trunnion {

QToolButton* flatButton(QAction* action) {
    QToolButton* button = flatButton(action->objectName() + ".button", {}, {});
    button->setDefaultAction(action);
    button->setIconSize({18, 18});
    return button;
}

QToolButton* flatButton(const QString& name, const QString& text, const QString& tip) {
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(tip);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QTableView* rowTable(const QString& name) {
    auto* table = new QTableView;
    table->setObjectName(name);
    table->setFrameShape(QFrame::NoFrame);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setSectionsClickable(false);
    table->setCornerButtonEnabled(false);
    table->verticalHeader()->setHighlightSections(false);
    table->setStyleSheet("QHeaderView::section:vertical { padding: 0 3px; } QTableCornerButton::section { border: "
                         "none; background: palette(window); }");
    table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    table->verticalHeader()->setMinimumSectionSize(1);
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 5);
    return table;
}

} // namespace trunnion
