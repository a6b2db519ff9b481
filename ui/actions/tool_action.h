#pragma once

#include "core/editor/editor.h"
#include "ui/actions/action_registry.h"

namespace trunnion {

using MakeTool = std::function<std::shared_ptr<Tool>(Editor&)>;

/// Adds an action that stays checked for as long as its tool is in use, and puts it away when triggered again.
[[nodiscard]] Subscription addToolAction(ActionRegistry& registry, Editor& editor, ActionSpec spec,
                                         const MakeTool& make);

} // namespace trunnion
