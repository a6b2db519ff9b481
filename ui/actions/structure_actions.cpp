#include "core/editor/ghost_tools.h"
#include "core/model/hierarchy.h"
#include "core/operations/groups.h"
#include "core/operations/nodes.h"
#include "core/operations/submodels.h"
#include "core/operations/visibility.h"
#include "ui/actions/editor_actions.h"
#include "ui/actions/entering.h"

namespace trunnion {
namespace {

/// The last selected submodel or instance. There is one whenever the commands that ask are enabled.
const Node& selectedSubmodel(const Editor& editor) {
    const NodeIds& ids = editor.selection().ids();
    const Environment& environment = editor.environment();
    return environment.at(*std::find_if(ids.rbegin(), ids.rend(), [&](const NodeId& id) {
        return environment.at(id).kind == NodeKind::Instance || environment.at(id).kind == NodeKind::Submodel;
    }));
}

void placeAgain(Editor& editor) {
    const Node& node = selectedSubmodel(editor);
    if (auto tool = instancingTool(editor, node.isPlaced() ? node.submodel : node.id))
        editor.setTool(std::move(*tool));
    else
        editor.notify({tool.error(), Tone::Invalid});
}

void leaveSubmodel(Editor& editor) {
    EditingMode mode = editor.mode();
    const NodeId instance = mode.scope.back();
    mode.scope.pop_back();
    editor.setTool(nullptr);
    editor.setMode(mode);
    editor.select(Selection({instance}));
}

Result<Edit> toggleLock(const Bench& bench, const NodeIds& ids) {
    const bool lock =
        !std::ranges::all_of(ids, [&](const NodeId& id) { return bench.environment().at(id).get(property::locked); });
    Result<Edit> edit = setProperties(bench, ids, {assign(property::locked, lock)});
    if (edit)
        edit->name = lock ? Text::tr("Lock") : Text::tr("Unlock");
    return edit;
}

} // namespace

void addGroupActions(EditorActions& actions) {
    actions.addEdit({"edit.group", Menu::Edit, EditorActions::tr("&Group"),
                     EditorActions::tr("Gather the selection into a group. With nothing selected, make an empty one."),
                     "group-new", Qt::CTRL | Qt::Key_G},
                    Needs::Nothing, [](const Bench& bench, const NodeIds& ids) { return groupNodes(bench, ids); });
    actions.addEdit({"edit.disband", Menu::Edit, EditorActions::tr("Dis&band Group"),
                     EditorActions::tr("Remove the group and keep what it holds."), "",
                     Qt::CTRL | Qt::SHIFT | Qt::Key_G},
                    Needs::Group, &disbandGroups);
}

void addSubmodelActions(EditorActions& actions) {
    const auto spec = [](const QString& id, const QString& text, const QString& tip, const QKeySequence& keys = {}) {
        return ActionSpec{
            .id = id, .text = text, .tip = tip, .shortcut = keys, .submenu = EditorActions::tr("Sub&model")};
    };
    actions.addEdit(spec("edit.makeSubmodel", EditorActions::tr("&Make Submodel"),
                         EditorActions::tr("Turn the selection into a unit that can be placed many times."),
                         Qt::CTRL | Qt::Key_M),
                    Needs::Selection, [](const Bench& bench, const NodeIds& ids) { return makeSubmodel(bench, ids); });
    actions.add(spec("edit.placeSubmodel", EditorActions::tr("&Place Submodel Again"),
                     EditorActions::tr("Place the selected submodel once more."), Qt::CTRL | Qt::SHIFT | Qt::Key_M),
                Needs::SubmodelOrInstance, &placeAgain);
    actions.add(spec("edit.editSubmodel", EditorActions::tr("&Edit Submodel in Place"),
                     EditorActions::tr("Change the submodel's parts. Every placing of it follows.")),
                Needs::SubmodelOrInstance, [](Editor& editor) { enterSubmodel(editor, selectedSubmodel(editor)); });
    actions.add(spec("edit.finishSubmodel", EditorActions::tr("&Finish Editing Submodel"),
                     EditorActions::tr("Go back to the model around the submodel.")),
                Needs::Scope, &leaveSubmodel);
    actions.addEdit(spec("edit.unpackSubmodel", EditorActions::tr("&Unpack Submodel"),
                         EditorActions::tr("Turn this placing into a group of parts of its own.")),
                    Needs::Instance, &unpackInstances);
}

void addVisibilityActions(EditorActions& actions) {
    actions.addEdit({"edit.hide", Menu::Edit, EditorActions::tr("&Hide"),
                     EditorActions::tr("Stop drawing the selection. It stays part of the mechanism."), "hidden",
                     Qt::Key_H},
                    Needs::Selection, &hideNodes);
    actions.addEdit({"edit.isolate", Menu::Edit, EditorActions::tr("&Isolate"),
                     EditorActions::tr("Hide everything but the selection."), "isolate", Qt::SHIFT | Qt::Key_H},
                    Needs::Selection, &isolateNodes);
    actions.addEdit({"edit.showAll", Menu::Edit, EditorActions::tr("Show &All"),
                     EditorActions::tr("Show all that is hidden."), "shown", Qt::CTRL | Qt::Key_H},
                    Needs::Nothing, [](const Bench& bench, const NodeIds&) { return showAll(bench); });
    actions.addEdit({"edit.lock", Menu::Edit, EditorActions::tr("&Lock or Unlock"),
                     EditorActions::tr("A locked thing refuses to be moved or deleted."), "locked",
                     Qt::CTRL | Qt::Key_L},
                    Needs::Selection, &toggleLock);
}

} // namespace trunnion
