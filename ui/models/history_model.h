#pragma once

#include "ui/commands/undo_history.h"

#include <QAbstractTableModel>

namespace trunnion {

/// The states that undo and redo can reach: the start, and then one after each step.
class HistoryModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Time, ColumnCount };

    explicit HistoryModel(UndoHistory& history, QObject* parent = nullptr);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : rows_; }
    [[nodiscard]] int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    void follow();

    UndoHistory& history_;
    int rows_ = 1;
};

} // namespace trunnion
