#include "ui/viewport/floating_panels.h"

#include "ui/viewport/marks.h"
#include "ui/widgets/amount_field.h"
#include "ui/widgets/qt_types.h"

#include <QToolButton>

namespace trunnion {

FloatingPanel::FloatingPanel(const char* name, QWidget* parent) : QFrame(parent) {
    setObjectName(name);
    setAttribute(Qt::WA_NoMousePropagation);
    (new QGridLayout(this))->setContentsMargins(6, 5, 6, 5);
    layout()->setSpacing(4);
    hide();
}

void FloatingPanel::setTone(std::optional<Tone> tone) {
    tone_ = tone;
    update();
}

void FloatingPanel::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(tone_ ? QPen(colourOf(*tone_, palette()), 1.6) : QPen(palette().mid(), 1));
    painter.setBrush(palette().window());
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 7, 7);
}

void SwitchBar::display(const std::vector<ToolSwitch>& switches) {
    QStringList captions;
    for (const ToolSwitch& each : switches) {
        const QString key =
            QKeySequence(each.key == '\t' ? int(Qt::Key_Tab) : each.key).toString(QKeySequence::NativeText);
        captions.append(tr("%1  [%2]").arg(translated(each.label).replace("&", "&&"), key));
    }
    while (buttons_.size() < captions.size()) {
        auto* button = new QToolButton(this);
        button->setAutoRaise(true);
        button->setCheckable(true);
        button->setFocusPolicy(Qt::NoFocus);
        connect(button, &QToolButton::clicked, this,
                [this, button] { Q_EMIT pressed(static_cast<char>(button->property("key").toInt())); });
        buttons_.append(button);
    }
    for (qsizetype i = 0; i < captions.size(); ++i) {
        buttons_[i]->setChecked(switches[i].on);
        buttons_[i]->setProperty("key", int(switches[i].key));
    }
    if (std::exchange(shown_, captions) == captions)
        return;

    // Two rows, when one would not fit.
    int width = 0;
    for (qsizetype i = 0; i < buttons_.size(); ++i) {
        buttons_[i]->setText(captions.value(i));
        buttons_[i]->setVisible(i < captions.size());
        layout()->removeWidget(buttons_[i]);
        width += i < captions.size() ? buttons_[i]->sizeHint().width() + 4 : 0;
    }
    const int count = static_cast<int>(captions.size());
    const int columns = width < parentWidget()->width() - 40 ? count : (count + 1) / 2;
    for (int i = 0; i < count; ++i)
        static_cast<QGridLayout*>(layout())->addWidget(buttons_[i], i / columns, i % columns);
    setVisible(count > 0);
}

Toast::Toast(QWidget* parent) : FloatingPanel("toast", parent), label_(new QLabel(this)) {
    label_->setTextFormat(Qt::PlainText);
    label_->setMargin(5);
    layout()->addWidget(label_);
    timer_.setSingleShot(true);
    timer_.callOnTimeout(this, &QWidget::hide);
}

void Toast::display(const Notice& notice) {
    const QString text = translated(notice.text);
    const int room = std::clamp(parentWidget()->width() - 260, 160, 520);
    const int wanted = label_->fontMetrics().horizontalAdvance(text) + 16;
    label_->setText(text);
    label_->setWordWrap(wanted > room);
    label_->setFixedWidth(std::min(wanted, room));
    setAccessibleName(text);
    setTone(notice.tone);
    show();
    constexpr int millisecondsPerLetter = 55;
    timer_.start(2500 + millisecondsPerLetter * static_cast<int>(std::min<qsizetype>(text.size(), 200)));
}

AmountPrompt::AmountPrompt(Editor& editor, const Handle& handle, QWidget* parent)
    : FloatingPanel("amountPrompt", parent) {
    const QString caption = handle.gizmo == Gizmo::Move     ? tr("Move by")
                            : handle.gizmo == Gizmo::Rotate ? tr("Turn by")
                                                            : tr("Lengthen by");
    auto* field = new AmountField(handle.gizmo == Gizmo::Rotate ? Unit::Degree : Unit::Millimetre, this);
    field->setAccessibleName(caption);
    field->setValue(0);
    field->setPitch(handle.growth > 1.5 ? handle.growth : halfInch);
    field->setFixedWidth(110);
    layout()->addWidget(new QLabel(caption, this));
    static_cast<QGridLayout*>(layout())->addWidget(field, 0, 1);
    setTone(handle.tone);
    adjustSize();
    show();
    field->setFocus();
    field->selectAll();

    connect(field, &AmountField::edited, this, [this, &editor, handle](double amount) {
        if (dismissed_)
            return;
        dismiss();
        editor.perform(applyHandle(editor, handle, amount));
    });
    connect(qApp, &QApplication::focusChanged, this, [this, field](QWidget* from, QWidget* to) {
        if (from == field && to)
            dismiss();
    });
    subscriptions_ = {editor.selectionChanged.connect([this] { dismiss(); }),
                      editor.environment().applied.connect([this](const ChangeSet&) { dismiss(); })};
}

void AmountPrompt::begin(const QString& typed) {
    findChild<AmountField*>()->insert(typed);
}

void AmountPrompt::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        dismiss();
}

void AmountPrompt::dismiss() {
    if (std::exchange(dismissed_, true))
        return;
    if (isAncestorOf(window()->focusWidget()))
        parentWidget()->setFocus();
    hide();
    deleteLater();
}

} // namespace trunnion
