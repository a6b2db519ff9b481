#pragma once

#include "ui/models/outline_model.h"

#include <QTreeView>

namespace trunnion {

/// The tree. The editor holds the selection and the hover; this shows them on the rows that are open.
class OutlineView : public QTreeView {
    Q_OBJECT

public:
    explicit OutlineView(Editor& editor);

    [[nodiscard]] OutlineModel& outline() { return model_; }
    /// Also opens branches, as far as the first screenfuls of matches.
    void setFilter(const QString& words);
    void renameCurrent();

Q_SIGNALS:
    /// A submodel, or one placing of it, was double-clicked.
    void submodelActivated();

protected:
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    [[nodiscard]] QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index,
                                                                       const QEvent* event) const override;
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    bool viewportEvent(QEvent* event) override;

private:
    void showSelection();
    void collectSelected(const QModelIndex& parent, QItemSelection& rows) const;
    void revealCurrent();
    void showHover();
    void activate(const QModelIndex& index);

    Editor& editor_;
    OutlineModel model_;
    bool syncing_ = false;
    mutable bool adding_ = false; ///< The click or key that is being handled keeps what was selected.
    QPersistentModelIndex hovered_;
    QList<QPersistentModelIndex> openedFolds_; ///< Opened only to reveal the current row, and closed when it leaves.
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion
