#include "ui/models/history_model.h"

#include "ui/widgets/icons.h"

#include <QApplication>
#include <QPalette>

namespace trunnion {

HistoryModel::HistoryModel(UndoHistory& history, QObject* parent) : QAbstractTableModel(parent), history_(history) {
    connect(&history.stack(), &QUndoStack::indexChanged, this, &HistoryModel::follow);
    connect(&history.stack(), &QUndoStack::cleanChanged, this, &HistoryModel::follow);
    follow();
}

void HistoryModel::follow() {
    const int rows = history_.stack().count() + 1;
    if (rows < rows_) {
        beginRemoveRows({}, rows, rows_ - 1);
        rows_ = rows;
        endRemoveRows();
    }
    if (rows > rows_) {
        beginInsertRows({}, rows_, rows - 1);
        rows_ = rows;
        endInsertRows();
    }
    Q_EMIT dataChanged(index(0, Name), index(rows_ - 1, Time));
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const {
    const QUndoStack& stack = history_.stack();
    const int state = index.row();
    if (!index.isValid() || state > stack.count())
        return {};
    if (role == Qt::ForegroundRole && (state > stack.index() || index.column() == Time))
        return QApplication::palette().placeholderText();
    if (role == Qt::DecorationRole && index.column() == Name && state > 0 && state == stack.cleanIndex())
        return themedIcon("file-save");
    if (role != Qt::DisplayRole)
        return {};
    if (index.column() == Name)
        return state == 0 ? tr("Start") : stack.text(state - 1);
    return state == 0 ? QString() : history_.timeOf(state - 1).toLocalTime().toString("HH:mm:ss");
}

} // namespace trunnion
