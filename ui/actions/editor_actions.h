#pragma once

#include "core/editor/editor.h"
#include "ui/actions/action_registry.h"

#include <QObject>

namespace trunnion {

/// What a command needs before it is enabled.
enum class Needs { Nothing, Selection, Group, Instance, SubmodelOrInstance, Scope };

/// Adds commands that work on the editor, and keeps each enabled only while it has what it needs.
class EditorActions : public QObject {
    Q_OBJECT

public:
    EditorActions(ActionRegistry& registry, Editor& editor, QWidget* window);

    QAction* add(const ActionSpec& spec, Needs needs, const std::function<void(Editor&)>& run);
    /// A command that is one operation on the selection.
    QAction* addEdit(const ActionSpec& spec, Needs needs, Result<Edit> (*operation)(const Bench&, const NodeIds&));

    [[nodiscard]] ActionRegistry& registry() { return registry_; }
    [[nodiscard]] QWidget* window() const { return window_; }

private:
    void refresh();

    ActionRegistry& registry_;
    Editor& editor_;
    QWidget* window_;
    std::vector<std::pair<QAction*, Needs>> actions_;
    std::vector<Subscription> subscriptions_;
};

void addClipboardActions(EditorActions& actions);
void addNudgeActions(EditorActions& actions);
void addGroupActions(EditorActions& actions);
void addSubmodelActions(EditorActions& actions);
void addVisibilityActions(EditorActions& actions);
void addSelectActions(EditorActions& actions);

} // namespace trunnion
