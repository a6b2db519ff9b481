#include "ui/outliner/outline_delegate.h"

#include "ui/models/outline_model.h"
#include "ui/widgets/icons.h"

#include <QMouseEvent>
#include <QPainter>

namespace trunnion {
namespace {

bool isChecked(const QModelIndex& index) {
    return index.data(Qt::CheckStateRole).toInt() == Qt::Checked;
}

void paintFlag(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) {
    const bool on = index.data(OutlineModel::InheritedRole).toBool();
    const bool isLock = index.column() == OutlineModel::Locked;
    painter.setOpacity(isChecked(index) ? 1 : option.state.testFlag(QStyle::State_MouseOver) || on ? 0.6 : 0.22);
    themedIcon(isLock ? (on ? "locked" : "unlocked") : (on ? "hidden" : "shown"))
        .paint(&painter, QStyle::alignedRect(option.direction, Qt::AlignCenter, option.decorationSize, option.rect),
               Qt::AlignCenter, option.state.testFlag(QStyle::State_Selected) ? QIcon::Selected : QIcon::Normal);
}

void paintDetail(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) {
    const QString detail = index.data(OutlineModel::DetailRole).toString();
    const int taken =
        option.decorationSize.width() + option.fontMetrics.horizontalAdvance(index.data().toString()) + 18;
    const QRect room = option.rect.adjusted(taken, 0, 0, 0);

    painter.setOpacity(0.6);
    painter.setPen(option.palette.color(option.state.testFlag(QStyle::State_Selected) ? QPalette::HighlightedText
                                                                                      : QPalette::Text));
    painter.drawText(room, Qt::AlignVCenter, option.fontMetrics.elidedText(detail, Qt::ElideRight, room.width()));
}

} // namespace

void OutlineDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    QStyledItemDelegate::paint(painter, option, index);
    painter->save();
    if (index.column() == OutlineModel::Name)
        paintDetail(*painter, option, index);
    else if (index.flags().testFlag(Qt::ItemIsUserCheckable))
        paintFlag(*painter, option, index);
    painter->restore();
}

QSize OutlineDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const {
    return QStyledItemDelegate::sizeHint(option, index).expandedTo({0, option.fontMetrics.height() + 8});
}

void OutlineDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const {
    QStyledItemDelegate::initStyleOption(option, index);
    option->features.setFlag(QStyleOptionViewItem::HasCheckIndicator, false);
    if (index.column() == OutlineModel::Name && index.data(OutlineModel::InheritedRole).toBool())
        option->palette.setBrush(QPalette::Text, option->palette.placeholderText());
}

bool OutlineDelegate::editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& /*option*/,
                                  const QModelIndex& index) {
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (mouse == nullptr || mouse->button() != Qt::LeftButton || !index.flags().testFlag(Qt::ItemIsUserCheckable))
        return false;
    if (event->type() != QEvent::MouseButtonRelease)
        model->setData(index, isChecked(index) ? Qt::Unchecked : Qt::Checked, Qt::CheckStateRole);
    return true;
}

} // namespace trunnion
