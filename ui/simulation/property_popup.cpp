#include "ui/simulation/property_popup.h"

#include "ui/inspector/property_form.h"

#include <QFormLayout>
#include <QLabel>
#include <QScreen>

namespace trunnion {
namespace {

constexpr int sectionColumns = 36;

PropertyForm* formOf(Editor& editor, const PropertySection& section) {
    auto* form = new PropertyForm(editor, {});
    const int width = form->fontMetrics().horizontalAdvance('0') * sectionColumns;
    auto* title = new QLabel(form->fontMetrics().elidedText(section.title, Qt::ElideMiddle, width * 3 / 4));
    title->setTextFormat(Qt::PlainText);
    title->setProperty("heading", true);
    form->addRow(nullptr, title);
    for (const PropertyDescriptor* property : section.properties)
        form->addProperty(*property);
    form->setFixedWidth(width);
    form->inspect(Selection(section.nodes));
    return form;
}

void placeBeside(QWidget& popup, const QWidget& anchor) {
    popup.layout()->activate();
    const QRect screen = anchor.screen()->availableGeometry();
    const QPoint wanted = anchor.mapToGlobal(QPoint(anchor.width(), 0));
    popup.move(std::max(std::min(wanted.x(), screen.right() - popup.width()), screen.left()),
               std::max(std::min(wanted.y(), screen.bottom() - popup.height()), screen.top()));
}

} // namespace

void showPropertyPopup(Editor& editor, QWidget& anchor, const std::vector<PropertySection>& sections) {
    auto* popup = new QFrame(&anchor, Qt::Popup);
    popup->setObjectName("propertyPopup");
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setStyleSheet("#propertyPopup { border: 1px solid palette(highlight); }");
    auto* row = new QHBoxLayout(popup);
    row->setContentsMargins({});
    row->setSizeConstraint(QLayout::SetFixedSize);
    for (const PropertySection& section : sections) {
        PropertyForm* form = formOf(editor, section);
        row->addWidget(form, 0, Qt::AlignTop);
        // Its height changes as rows come and go.
        QObject::connect(
            form, &PropertyForm::refreshed, popup, [popup, &anchor] { placeBeside(*popup, anchor); },
            Qt::QueuedConnection);
    }
    QTimer::singleShot(0, popup, [popup, &anchor] {
        placeBeside(*popup, anchor);
        popup->show();
    });
}

} // namespace trunnion
