#include "ui/actions/tool_action.h"

#include <QAction>

namespace trunnion {

Subscription addToolAction(ActionRegistry& registry, Editor& editor, ActionSpec spec, const MakeTool& make) {
    const auto made = std::make_shared<std::weak_ptr<Tool>>();
    const auto inUse = [&editor, made] { return editor.tool() && editor.tool() == made->lock(); };
    spec.checkable = true;
    QAction* action = registry.add(spec, [&editor, make, made, inUse] {
        const std::shared_ptr<Tool> tool = inUse() ? nullptr : make(editor);
        *made = tool;
        editor.setTool(tool);
    });
    return editor.toolChanged.connect([action, inUse] { action->setChecked(inUse()); });
}

} // namespace trunnion
