#include "app/workspace/features.h"

#include "app/workspace/editor_application.h"
#include "ui/media/collecting.h"
#include "ui/media/custom_models.h"
#include "ui/media/media_menu.h"
#include "ui/media/media_notices.h"

namespace trunnion {

void installMedia(Workspace& workspace) {
    Editor& editor = workspace.editor;
    MainWindow& window = workspace.window;
    auto& show = *new MediaShow(editor, workspace.stage, workspace.appearances, &window);
    new MediaNotices(editor, show, window);
    new MediaMenu(editor, workspace.stage, show, window);

    const DocumentFile& file = fileOf(workspace);
    QObject::connect(&file, &DocumentFile::settled, &show,
                     [&] { show.setFolder(std::filesystem::path(file.path().toStdU16String()).parent_path()); });
    window.registry().add({"media.models", Menu::Build, MediaMenu::tr("Custom Models…"),
                           MediaMenu::tr("Keep GLB models with the document, and place them."), "media-model"},
                          [&] {
                              auto* models = new CustomModels(editor, show, &window);
                              models->setAttribute(Qt::WA_DeleteOnClose);
                              models->open();
                          });
    window.registry().add(
        {"media.collect",
         Menu::View,
         MediaMenu::tr("Co&llect Media"),
         MediaMenu::tr("Copy the media from elsewhere into the document’s folder, to move it as one."),
         {},
         {},
         false,
         false,
         MediaMenu::tr("&Media")},
        [&] { collectMedia(editor, show.folder(), &window); });
}

} // namespace trunnion
