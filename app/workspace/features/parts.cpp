#include "app/workspace/features.h"

#include "core/operations/painting.h"
#include "ui/own_parts/own_part_dialog.h"
#include "ui/own_parts/parts_folder.h"
#include "ui/palette/part_memory.h"
#include "ui/palette/parts_palette.h"
#include "ui/widgets/long_work.h"

#include <QDesktopServices>
#include <QUrl>

namespace trunnion {
namespace {

void readOwnPartsInto(Workspace& workspace) {
    announceLongWork();
    if (const QStringList refusals = loadOwnParts(workspace.catalog); !refusals.isEmpty())
        workspace.window.showBanner(Banner::Topic::OwnParts, Banner::Kind::Warning, refusals.mid(0, 3).join('\n'));
}

void installOwnParts(Workspace& workspace, PartsPalette* palette) {
    const auto makePart = [&workspace, palette](const PartType& start) {
        auto* dialog = new OwnPartDialog(workspace.catalog, start, &workspace.window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        QObject::connect(dialog, &OwnPartDialog::keepingMesh, dialog, [&workspace] { workspace.editor.busy(); });
        QObject::connect(dialog, &OwnPartDialog::kept, palette, &PartsPalette::showOwnPart);
        dialog->open();
    };
    QObject::connect(palette, &PartsPalette::variantWanted, palette, makePart);

    ActionRegistry& actions = workspace.window.registry();
    const QString submenu = PartsPalette::tr("M&y Parts");
    palette->addButton(actions.add({.id = "parts.new",
                                    .menu = Menu::Build,
                                    .text = PartsPalette::tr("&New Part…"),
                                    .tip = PartsPalette::tr("Make a part of your own, from a family or from a mesh"),
                                    .icon = "part-new",
                                    .submenu = submenu},
                                   [=] { makePart(PartType("strip.5")); }));
    actions.add({.id = "parts.folder",
                 .menu = Menu::Build,
                 .text = PartsPalette::tr("&Open Parts Folder"),
                 .tip = PartsPalette::tr("Show the files that your own parts are kept in"),
                 .submenu = submenu},
                [] { QDesktopServices::openUrl(QUrl::fromLocalFile(partsFolder().absolutePath())); });
    actions.add({.id = "parts.reload",
                 .menu = Menu::Build,
                 .text = PartsPalette::tr("&Reload Parts Files"),
                 .tip = PartsPalette::tr("Read the files of your own parts again, after editing them"),
                 .submenu = submenu},
                [&workspace] { readOwnPartsInto(workspace); });
}

} // namespace

void installParts(Workspace& workspace) {
    readOwnPartsInto(workspace);
    Editor& editor = workspace.editor;
    ActionRegistry& actions = workspace.window.registry();
    auto* palette = new PartsPalette(editor);
    workspace.window.addPanel(Dock::Parts, PartsPalette::tr("Parts"), palette);

    actions.add({.id = "parts.find",
                 .menu = Menu::Build,
                 .text = PartsPalette::tr("Add a &Part…"),
                 .tip = PartsPalette::tr("Find a part by its name or number, or type any size"),
                 .icon = "find",
                 .shortcut = Qt::Key_Slash},
                [&workspace, palette] {
                    workspace.window.showPanel(Dock::Parts);
                    palette->startSearch();
                });
    palette->addButton(actions.add(
        {.id = "parts.paint",
         .menu = Menu::Build,
         .text = PartsPalette::tr("Apply Colour Scheme"),
         .tip = PartsPalette::tr("Paint the selection, or else the whole model, in the palette's colour scheme"),
         .icon = "paint"},
        [&editor] {
            const PartIndices parts = editor.selection().ids().empty() ? editor.layout().all() : editor.selectedParts();
            editor.perform(applyColourScheme(editor.bench(), parts, remembered::colourScheme()));
        }));
    installOwnParts(workspace, palette);
}

} // namespace trunnion
