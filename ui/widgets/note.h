#pragma once

#include <QLabel>

namespace trunnion {

/// Quiet, wrapped words, such as those with which an empty panel says what to do.
class Note : public QLabel {
    Q_OBJECT

public:
    explicit Note(const QString& text = {}, QWidget* parent = nullptr) : QLabel(text, parent) {
        setTextFormat(Qt::PlainText);
        setWordWrap(true);
        setForegroundRole(QPalette::PlaceholderText);
    }
};

} // namespace trunnion
