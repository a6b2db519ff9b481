#include "ui/widgets/eliding_combo_box.h"

#include <QAbstractItemView>
#include <QStylePainter>

namespace trunnion {

void ElidingComboBox::showPopup() {
    constexpr int roomForScrollBar = 24;
    constexpr int widest = 600;
    view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + roomForScrollBar, widest));
    QComboBox::showPopup();
}

void ElidingComboBox::paintEvent(QPaintEvent* /*event*/) {
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const QRect field = style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this);
    const int icon = option.currentIcon.isNull() ? 0 : option.iconSize.width() + 4;
    option.currentText = fontMetrics().elidedText(option.currentText, Qt::ElideRight, field.width() - icon);
    QStylePainter painter(this);
    painter.drawComplexControl(QStyle::CC_ComboBox, option);
    painter.drawControl(QStyle::CE_ComboBoxLabel, option);
}

} // namespace trunnion
