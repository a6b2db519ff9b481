#pragma once

#include <QPlainTextEdit>

namespace trunnion {

/// A few lines of text. Enter or leaving commits them, Shift+Enter starts a new line, and Esc takes the typing back.
class LinesField : public QPlainTextEdit {
    Q_OBJECT

public:
    LinesField();

    /// Nothing shows "Mixed".
    void display(const std::optional<QString>& text);

Q_SIGNALS:
    void edited(const QString& text);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void commit();

    std::optional<QString> shown_;
};

} // namespace trunnion
