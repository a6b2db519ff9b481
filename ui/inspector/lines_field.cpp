#include "ui/inspector/lines_field.h"

#include <QKeyEvent>

namespace trunnion {

LinesField::LinesField() {
    setTabChangesFocus(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFixedHeight(fontMetrics().lineSpacing() * 4);
}

void LinesField::display(const std::optional<QString>& text) {
    setPlaceholderText(text ? QString() : tr("Mixed"));
    if (std::exchange(shown_, text) != text || !hasFocus())
        setPlainText(text.value_or(QString()));
}

bool LinesField::event(QEvent* event) {
    if (event->type() != QEvent::ShortcutOverride || static_cast<QKeyEvent*>(event)->key() != Qt::Key_Escape)
        return QPlainTextEdit::event(event);
    event->setAccepted(document()->isModified());
    return true;
}

void LinesField::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (isEnter && !event->modifiers().testFlag(Qt::ShiftModifier))
        commit();
    else if (event->key() == Qt::Key_Escape)
        setPlainText(shown_.value_or(QString()));
    else
        QPlainTextEdit::keyPressEvent(event);
}

void LinesField::focusOutEvent(QFocusEvent* event) {
    commit();
    QPlainTextEdit::focusOutEvent(event);
}

void LinesField::commit() {
    if (!document()->isModified())
        return;
    document()->setModified(false);
    Q_EMIT edited(toPlainText());
}

} // namespace trunnion
