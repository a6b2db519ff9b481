#include "ui/walking/caption.h"

namespace trunnion {

Caption::Caption(const char* name, double scale, QWidget* parent)
    : FloatingPanel(name, parent), label_(new QLabel(this)) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    QFont letters = label_->font();
    letters.setPointSizeF(label_->fontInfo().pointSizeF() * scale);
    label_->setFont(letters);
    label_->setTextFormat(Qt::PlainText);
    label_->setAlignment(Qt::AlignCenter);
    label_->setWordWrap(true);
    layout()->setContentsMargins(12, 7, 12, 7);
    layout()->addWidget(label_);
    timer_.setSingleShot(true);
    timer_.callOnTimeout(this, [this] { display({}); });
}

void Caption::display(const QString& text) {
    constexpr qsizetype mostLetters = 400;
    const QString shown = text.left(mostLetters);
    if (shown == label_->text())
        return;
    label_->setText(shown);
    const int width = std::min(label_->fontMetrics().size(0, shown).width() + 4, parentWidget()->width() * 3 / 4);
    label_->setMinimumSize(0, 0);
    label_->setFixedSize(width, label_->heightForWidth(width));
    setAccessibleName(shown);
    setVisible(!shown.isEmpty());
}

void Caption::displayFor(const QString& text, Seconds span) {
    constexpr Seconds longest{86400};
    display(text);
    timer_.start(qRound(std::min(span, longest).value * 1000));
}

} // namespace trunnion
