#pragma once

#include "ui/actions/action_registry.h"

#include <QFrame>

class QLineEdit;
class QTreeWidget;

namespace trunnion {

/// Whether every one of `words` is in the command's name, menu or description.
bool matchesCommand(const ActionRegistry::Command& command, const QString& words);

/// A pop-up that finds a command by a few letters, and runs it on Enter.
class CommandSearch : public QFrame {
    Q_OBJECT

public:
    /// Shows itself near the top of `window`, and deletes itself when it closes.
    CommandSearch(const ActionRegistry& registry, QWidget& window);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void list(const QString& words);
    void runCurrent();

    const ActionRegistry& registry_;
    QLineEdit* field_;
    QTreeWidget* results_;
};

} // namespace trunnion
