#include "ui/shell/history_panel.h"

#include "ui/models/history_model.h"
#include "ui/widgets/note.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QTreeView>

namespace trunnion {
namespace {

/// Its current row always is the stack's index, whichever of them moves first.
class HistoryView final : public QTreeView {
public:
    explicit HistoryView(UndoHistory& history) : stack_(history.stack()) {
        setModel(new HistoryModel(history, this));
        setRootIsDecorated(false);
        setUniformRowHeights(true);
        setAllColumnsShowFocus(true);
        setHeaderHidden(true);
        header()->setStretchLastSection(false);
        header()->setSectionResizeMode(HistoryModel::Name, QHeaderView::Stretch);
        header()->resizeSection(HistoryModel::Time, fontMetrics().horizontalAdvance("00:00:0000"));
        connect(&stack_, &QUndoStack::indexChanged, this, &HistoryView::followStack);
        followStack();
    }

protected:
    void mouseReleaseEvent(QMouseEvent* event) override {
        QTreeView::mouseReleaseEvent(event);
        stack_.setIndex(currentIndex().row());
    }
    void keyPressEvent(QKeyEvent* event) override {
        QTreeView::keyPressEvent(event);
        stack_.setIndex(currentIndex().row());
    }

private:
    void followStack() {
        selectionModel()->setCurrentIndex(model()->index(stack_.index(), HistoryModel::Name),
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }

    QUndoStack& stack_;
};

} // namespace

HistoryPanel::HistoryPanel(UndoHistory& history) {
    auto* view = new HistoryView(history);
    view->setObjectName("history");
    view->setAccessibleName(tr("Steps"));
    auto* note = new Note(tr("Each edit will be listed here. Click one to go back to it."));
    note->setMargin(8);
    connect(&history.stack(), &QUndoStack::indexChanged, note,
            [note, &history] { note->setVisible(history.stack().count() == 0); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(view);
    column->addWidget(note);
}

} // namespace trunnion
