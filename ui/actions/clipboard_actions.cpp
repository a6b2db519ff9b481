#include "core/assembly/part_bounds.h"
#include "core/io/model_file.h"
#include "core/operations/copies.h"
#include "core/operations/nodes.h"
#include "ui/actions/editor_actions.h"
#include "ui/actions/inserting.h"
#include "ui/actions/sight.h"
#include "ui/widgets/background_work.h"

#include <QApplication>
#include <QClipboard>

namespace trunnion {
namespace {

/// No motion if `box` is empty space. Else whole holes along Y to where it is, so that a copy joins nothing by
/// accident.
Pose motionToFreeSpace(const Layout& layout, const Box& box) {
    if (box.empty())
        return {};
    Vec3 shift(0);
    for (PartIndices blocking = layout.near(box); !blocking.empty(); blocking = layout.near(box.moved({shift})))
        shift.y = halfInch * std::ceil((boundsOf(layout, blocking).max.y - box.min.y) / halfInch + 0.5);
    return {shift};
}

void revealIfOutOfSight(Editor& editor) {
    const Box box = boundsOf(editor.layout(), editor.selectedParts());
    if (!box.empty() && isOutOfSight(editor, box.centre()))
        editor.reveal(box);
}

bool copySelection(Editor& editor, QWidget* window) {
    const std::unique_ptr<Environment> fragment = extractNodes(editor.bench(), editor.selection().ids());
    if (fragment->childrenOf({}).empty())
        return editor.perform(refuse(Text::tr("There is nothing to copy. Select some parts first.")));
    QString text;
    const auto write = [&](const Progress&) { text = QString::fromStdString(writeModel(*fragment)); };
    if (!runInBackground(window, EditorActions::tr("Copying…"), write))
        return false;
    QApplication::clipboard()->setText(text);
    return true;
}

void cutSelection(Editor& editor, QWidget* window) {
    Result<Edit> removal = deleteNodes(editor.bench(), editor.selection().ids());
    if (removal)
        removal->name = Text::tr("Cut");
    if (!removal || copySelection(editor, window))
        editor.perform(std::move(removal));
}

void pasteClipboard(Editor& editor, QWidget* window) {
    const std::string text = QApplication::clipboard()->text().toStdString();
    if (text.find("\"commands\"") == std::string::npos) {
        editor.notify({Text::tr("The clipboard holds no parts. Copy some first."), Tone::Warning});
        return;
    }
    Result<LoadedModel> fragment;
    const auto read = [&](const Progress& progress) {
        fragment = readModel(text, editor.document().catalog(), progress);
        if (fragment)
            std::ignore = fragment->document->layout();
    };
    if (!runInBackground(window, EditorActions::tr("Pasting…"), read))
        return;
    if (fragment)
        insertBeside(editor, *fragment->document, Text::tr("Paste"));
    else
        editor.perform(refuse(fragment.error()));
}

void duplicateSelection(Editor& editor) {
    const Pose motion = motionToFreeSpace(editor.layout(), boundsOf(editor.layout(), editor.selectedParts()));
    if (editor.perform(duplicateNodes(editor.bench(), editor.selection().ids(), motion)))
        revealIfOutOfSight(editor);
}

} // namespace

bool insertBeside(Editor& editor, const Document& fragment, const Text& name) {
    editor.announceWorkOn(fragment.layout().size());
    const Pose motion = motionToFreeSpace(editor.layout(), fragment.layout().bounds());
    Result<Edit> edit = insertCopies(editor.bench(), fragment.environment(), std::span(&motion, 1));
    if (edit)
        edit->name = name;
    if (!editor.perform(std::move(edit)))
        return false;
    revealIfOutOfSight(editor);
    return true;
}

void addClipboardActions(EditorActions& actions) {
    QWidget* window = actions.window();
    actions.add({"edit.cut", Menu::Edit, EditorActions::tr("Cu&t"),
                 EditorActions::tr("Move the selection to the clipboard."), "edit-cut", QKeySequence::Cut},
                Needs::Selection, [window](Editor& editor) { cutSelection(editor, window); });
    actions.add({"edit.copy", Menu::Edit, EditorActions::tr("&Copy"),
                 EditorActions::tr("Copy the selection, to paste here or in another window."), "edit-copy",
                 QKeySequence::Copy},
                Needs::Selection, [window](Editor& editor) { copySelection(editor, window); });
    actions.add({"edit.paste", Menu::Edit, EditorActions::tr("&Paste"),
                 EditorActions::tr("Add the clipboard's parts where they were, or beside whatever is there now."),
                 "edit-paste", QKeySequence::Paste},
                Needs::Nothing, [window](Editor& editor) { pasteClipboard(editor, window); });
    actions.add({"edit.duplicate", Menu::Edit, EditorActions::tr("D&uplicate"),
                 EditorActions::tr("Put a copy of the selection beside it."), "edit-duplicate", Qt::CTRL | Qt::Key_D,
                 true},
                Needs::Selection, &duplicateSelection);
    actions.addEdit({"edit.delete", Menu::Edit, EditorActions::tr("&Delete"),
                     EditorActions::tr("Remove the selection."), "edit-delete", Qt::Key_Delete, true},
                    Needs::Selection, &deleteNodes);
}

} // namespace trunnion
