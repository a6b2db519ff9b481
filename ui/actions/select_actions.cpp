#include "core/editor/selection_commands.h"
#include "ui/actions/editor_actions.h"

namespace trunnion {

void addSelectActions(EditorActions& actions) {
    actions.add({"select.all", Menu::Select, EditorActions::tr("&All"), EditorActions::tr("Select all that is shown."),
                 "", QKeySequence::SelectAll},
                Needs::Nothing, &selectAll);
    actions.add({"select.none", Menu::Select, EditorActions::tr("&None"), EditorActions::tr("Select nothing."), "",
                 Qt::CTRL | Qt::SHIFT | Qt::Key_A},
                Needs::Selection, [](Editor& editor) { editor.select({}); });
    actions.add({"select.invert", Menu::Select, EditorActions::tr("&Invert"),
                 EditorActions::tr("Select the parts that are not selected now."), "", Qt::CTRL | Qt::Key_I},
                Needs::Nothing, &invertSelection);
    actions.registry().addSeparator(Menu::Select);
    actions.add({"select.type", Menu::Select, EditorActions::tr("Same &Type"),
                 EditorActions::tr("Select every part of the selected types.")},
                Needs::Selection, &selectSameType);
    actions.add({"select.colour", Menu::Select, EditorActions::tr("Same &Colour"),
                 EditorActions::tr("Select every part of the selected colours.")},
                Needs::Selection, &selectSameColour);
    actions.add({"select.body", Menu::Select, EditorActions::tr("&Rigid Body"),
                 EditorActions::tr("Select all that is fastened tight to the selection."), "", Qt::SHIFT | Qt::Key_L},
                Needs::Selection, [](Editor& editor) { selectJoined(editor, Joined::Rigidly); });
    actions.add({"select.connected", Menu::Select, EditorActions::tr("All C&onnected"),
                 EditorActions::tr("Select all that is joined to the selection, tight or free to move."), "",
                 Qt::Key_L},
                Needs::Selection, [](Editor& editor) { selectJoined(editor, Joined::AtAll); });
    actions.add({"select.group", Menu::Select, EditorActions::tr("Enclosing &Group"),
                 EditorActions::tr("Select the group that holds the selection.")},
                Needs::Selection, &selectParentGroups);
}

} // namespace trunnion
