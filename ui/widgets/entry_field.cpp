#include "ui/widgets/entry_field.h"

#include "ui/widgets/qt_types.h"

#include <QKeyEvent>
#include <QStyle>
#include <QTimer>
#include <QToolTip>

namespace trunnion {

EntryField::EntryField(Commit commit, QWidget* parent) : QLineEdit(parent), commit_(std::move(commit)) {
    connect(this, &QLineEdit::editingFinished, this, &EntryField::finish);
}

void EntryField::display(const QString& text, const QString& hint) {
    shown_ = text;
    setPlaceholderText(hint);
    markInvalid(false);
    if (text == this->text() && !isUndoAvailable())
        return;
    setText(text);
    setCursorPosition(0);
    if (hasFocus())
        selectAll();
}

void EntryField::setMixed() {
    display({}, tr("Mixed"));
}

bool EntryField::event(QEvent* event) {
    if (event->type() == QEvent::FocusIn)
        QTimer::singleShot(0, this, [this] {
            if (hasFocus() && !isModified())
                selectAll();
        });
    if (event->type() == QEvent::ShortcutOverride && !isModified()) {
        // With nothing typed, undo and redo belong to the document.
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
            return false;
    }
    return QLineEdit::event(event);
}

void EntryField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && isModified())
        display(shown_, placeholderText());
    else
        QLineEdit::keyPressEvent(event);
}

void EntryField::finish() {
    if (!isModified())
        return;
    setModified(false);
    const Result<> result = commit_(text());
    if (!result)
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), plainToolTip(translated(result.error())), this);
    if (result || !hasFocus()) {
        display(shown_, placeholderText());
        return;
    }
    setModified(true);
    markInvalid(true);
}

void EntryField::markInvalid(bool invalid) {
    if (property("invalid").toBool() == invalid)
        return;
    setProperty("invalid", invalid);
    style()->polish(this);
}

} // namespace trunnion
