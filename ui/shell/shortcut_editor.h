#pragma once

#include "ui/actions/action_registry.h"

#include <QWidget>

class QKeySequenceEdit;
class QLabel;
class QTreeWidget;

namespace trunnion {

/// Lists every command with its shortcut. A change takes effect at once.
class ShortcutEditor : public QWidget {
    Q_OBJECT

public:
    explicit ShortcutEditor(ActionRegistry& registry);

private:
    void filter(const QString& words);
    void assign(const QKeySequence& shortcut);
    void refresh();

    ActionRegistry& registry_;
    QTreeWidget* list_;
    QKeySequenceEdit* keys_;
    QLabel* note_;
};

} // namespace trunnion
