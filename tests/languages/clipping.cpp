#include "tests/languages/clipping.h"

#include "ui/widgets/eliding_combo_box.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QStyleOption>
#include <QTabBar>
#include <QToolButton>

namespace trunnion::test {
namespace {

/// Less than its width when a parent cuts it off.
int roomOf(const QWidget& widget) {
    return widget.visibleRegion().boundingRect().width();
}

QStringList unless(bool fits, const QString& text) {
    return fits || text.isEmpty() ? QStringList() : QStringList{text};
}

QStringList cutIn(const QLabel& label) {
    return unless(label.wordWrap() ? label.height() >= label.heightForWidth(roomOf(label))
                                   : roomOf(label) >= label.sizeHint().width(),
                  label.text());
}

QStringList cutIn(const QAbstractButton& button) {
    const auto* tool = qobject_cast<const QToolButton*>(&button);
    const bool isPicture =
        tool != nullptr && tool->toolButtonStyle() == Qt::ToolButtonIconOnly && !tool->icon().isNull();
    return unless(isPicture || roomOf(button) >= button.sizeHint().width(), button.text());
}

QStringList cutIn(const QComboBox& box) {
    QStyleOptionComboBox option;
    option.initFrom(&box);
    const int room =
        box.style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, &box).width();
    const bool elides = dynamic_cast<const ElidingComboBox*>(&box) != nullptr;
    QStringList cut;
    for (int row = 0; row < box.count(); ++row)
        if (!box.isEditable() || row == box.currentIndex())
            cut << unless(elides || room >= box.fontMetrics().horizontalAdvance(box.itemText(row)), box.itemText(row));
    return cut;
}

QStringList cutIn(const QLineEdit& field) {
    const QString hint = field.text().isEmpty() ? field.placeholderText() : QString();
    return unless(roomOf(field) >= field.fontMetrics().horizontalAdvance(hint) + 8, hint);
}

QStringList cutIn(const QTabBar& bar) {
    QStringList tabs;
    for (int tab = 0; tab < bar.count(); ++tab)
        tabs << bar.tabText(tab);
    return unless(roomOf(bar) >= bar.sizeHint().width(), tabs.join(" | "));
}

QStringList cutIn(const QHeaderView& header) {
    QStringList cut;
    for (int section = 0; header.orientation() == Qt::Horizontal && section < header.count(); ++section) {
        const QString title = header.model()->headerData(section, Qt::Horizontal).toString();
        cut << unless(header.isSectionHidden(section) ||
                          header.sectionSize(section) >= header.fontMetrics().horizontalAdvance(title) + 6,
                      title);
    }
    return cut;
}

template <class Widget>
QStringList cutInEach(const QWidget& root) {
    QStringList cut;
    for (const Widget* widget : root.findChildren<Widget*>())
        if (widget->isVisible() && roomOf(*widget) > 0)
            cut << cutIn(*widget);
    return cut;
}

} // namespace

QStringList clippedIn(const QWidget& root) {
    return cutInEach<QLabel>(root) + cutInEach<QAbstractButton>(root) + cutInEach<QComboBox>(root) +
           cutInEach<QLineEdit>(root) + cutInEach<QTabBar>(root) + cutInEach<QHeaderView>(root);
}

} // namespace trunnion::test
