#include "app/workspace/features.h"

#include "core/assembly/structure.h"
#include "core/operations/joining.h"
#include "ui/actions/editor_actions.h"
#include "ui/widgets/background_work.h"

namespace trunnion {
namespace {

/// Freeing a pair shows nothing by itself, and other parts may still hold the two together.
void freeSelectedPair(Editor& editor, QWidget* window) {
    const NodeIds ids = editor.selection().ids();
    if (!editor.perform(freePair(editor.bench(), ids)))
        return;
    Structure structure;
    const auto derive = [&structure, &layout = editor.layout()](const auto&) { structure = deriveStructure(layout); };
    if (!runInBackground(window, withoutMnemonic(MainWindow::tr("Fr&ee Parts")), derive))
        return;
    const auto bodyOf = [&](const NodeId& id) {
        return structure.bodyOf(editor.document().partsOf({&id, 1}, editor.mode().scope).front());
    };
    editor.notify({bodyOf(ids.front()) == bodyOf(ids.back())
                       ? Text::tr("Freed, but other parts still hold the two together.")
                       : Text::tr("Freed: the two now move apart.")});
}

} // namespace

void installJoining(Workspace& workspace) {
    ActionRegistry& registry = workspace.window.registry();
    auto& actions = *new EditorActions(registry, workspace.editor, &workspace.window);
    registry.addSeparator(Menu::Build);
    actions.add({"build.join", Menu::Build, MainWindow::tr("&Join Parts"),
                 MainWindow::tr("Make the two selected parts move as one, whatever holds them."), "build-join"},
                Needs::Selection, [](Editor& editor) {
                    if (editor.perform(joinPair(editor.bench(), editor.selection().ids())))
                        editor.notify({Text::tr("Joined: the two now move as one.")});
                });
    actions.add({"build.free", Menu::Build, MainWindow::tr("Fr&ee Parts"),
                 MainWindow::tr("Let no pin, stud or tooth hold between the two selected parts."), "build-free"},
                Needs::Selection, [window = &workspace.window](Editor& editor) { freeSelectedPair(editor, window); });
    actions.addEdit({"build.resetJoins", Menu::Build, MainWindow::tr("Reset Joins"),
                     MainWindow::tr("Forget what the selected parts were joined to or freed from.")},
                    Needs::Selection, resetPairs);
}

} // namespace trunnion
