#include "ui/actions/entering.h"
#include "core/model/hierarchy.h"
#include "core/operations/workpiece.h"

namespace trunnion {

namespace {

/// The way to the first placing of a submodel; empty if it is placed nowhere.
InstancePath pathInto(const Editor& editor, const NodeId& submodel) {
    const Layout& layout = editor.layout();
    for (const PartIndex part : layout.all()) {
        InstancePath path = layout[part].instances;
        while (!path.empty() && submodelAt(editor.environment(), path) != submodel)
            path.pop_back();
        if (!path.empty())
            return path;
    }
    return {};
}

} // namespace

void enterSubmodel(Editor& editor, const Node& instanceOrSubmodel) {
    EditingMode mode = editor.mode();
    if (instanceOrSubmodel.isPlaced())
        mode.scope.push_back(instanceOrSubmodel.id);
    else
        mode.scope = pathInto(editor, instanceOrSubmodel.id);
    const auto isLocked = [&environment = editor.environment()](const NodeId& instance) {
        return inherits(environment, environment.at(instance), property::locked);
    };
    if (mode.scope.empty()) {
        editor.notify({Text::tr("Place the submodel first, and then edit it where it stands."), Tone::Warning});
    } else if (std::ranges::any_of(mode.scope, isLocked)) {
        editor.notify({lockedRefusal(editor.document().labelOf(instanceOrSubmodel)), Tone::Invalid});
    } else {
        editor.setTool(nullptr);
        editor.setMode(mode);
    }
}

} // namespace trunnion
