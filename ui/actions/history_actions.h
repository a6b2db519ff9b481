#pragma once

#include "ui/actions/action_registry.h"

class QUndoStack;

namespace trunnion {

/// Undo and Redo, each named after the step that it would take.
void addHistoryActions(ActionRegistry& registry, QUndoStack& stack);

} // namespace trunnion
