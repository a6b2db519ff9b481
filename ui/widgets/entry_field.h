#pragma once

#include "core/base/result.h"

#include <QLineEdit>

namespace trunnion {

/// A line of text that stands for a value held elsewhere. Enter or leaving commits what was typed; Esc takes it back.
class EntryField : public QLineEdit {
    Q_OBJECT

public:
    using Commit = std::function<Result<>(const QString& typed)>;

    /// A refusal from `commit` is shown beside the field.
    explicit EntryField(Commit commit, QWidget* parent = nullptr);

    /// Shows the value, with `hint` in its place if it is empty.
    void display(const QString& text, const QString& hint = {});
    /// For several things that disagree.
    void setMixed();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void finish();
    void markInvalid(bool invalid);

    Commit commit_;
    QString shown_;
};

} // namespace trunnion
