#include "app/workspace/features.h"

#include "ui/files/start_page.h"
#include "ui/render/pictures.h"

namespace trunnion {
namespace {

void addStartPage(Workspace& workspace, DocumentFile& file, FileMenu& menu) {
    const auto draw = [&workspace, photographer = std::make_shared<Photographer>()](std::string_view text, QSize size) {
        workspace.editor.busy(); // Only at the first start, since the page keeps its pictures.
        return readModel(text, workspace.catalog).and_then([&](const LoadedModel& model) {
            return photographer->picture(*model.document, {.size = size, .view = {.grid = false}});
        });
    };
    auto* page = new StartPage(menu, draw);
    workspace.window.addPanel(Dock::Start, StartPage::tr("Examples"), page);
    QObject::connect(&file, &DocumentFile::settled, page, &StartPage::listRecentFiles);
    // Once there is something to run, the page makes way for the simulation.
    QObject::connect(&file, &DocumentFile::stateChanged, page, [&workspace, page] {
        if (!page->visibleRegion().isEmpty() && !workspace.document.environment().childrenOf({}).empty())
            workspace.window.showPanel(Dock::Simulation);
    });
}

} // namespace

void installFiles(Workspace& workspace) {
    auto& file = *new DocumentFile(workspace.editor, workspace.history, &workspace.window);
    auto& menu = *new FileMenu(file, workspace.editor, workspace.window);
    addStartPage(workspace, file, menu);
}

} // namespace trunnion
