#include "ui/ldraw/library_keeper.h"

#include "core/catalog/ldraw_parts.h"
#include "core/io/ldraw.h"
#include "ui/ldraw/library_dialog.h"
#include "ui/ldraw/library_places.h"
#include "ui/widgets/qt_types.h"

#include <QtConcurrentRun>

namespace trunnion {

LibraryKeeper::LibraryKeeper(Catalog& catalog, Editor& editor, DocumentFile& file, FileMenu& menu,
                             PartsPalette& palette, MainWindow& window)
    : QObject(&window), catalog_(catalog), editor_(editor), file_(file), menu_(menu), window_(window) {
    // Windows share the catalogue, so only the first has to do this.
    if (catalog.library()->places() == ldraw::Library::Places())
        useLdrawLibrary(catalog);
    window.registry().add({.id = "file.ldrawLibrary",
                           .menu = Menu::File,
                           .text = tr("L&Draw Library…"),
                           .tip = tr("Choose where the parts of LDraw models come from.")},
                          [this] { choose(); });
    connect(&file, &DocumentFile::settled, this, &LibraryKeeper::askIfNeeded);
    connect(&file, &DocumentFile::settled, &palette, [&file, &palette] {
        if (isLdrawFile(file.path().toStdString()))
            palette.showSystem(PartSystem::LDraw);
    });
    connect(&palette, &PartsPalette::libraryWanted, this, &LibraryKeeper::listParts);
    if (palette.wantsLibrary())
        listParts();
}

void LibraryKeeper::choose() {
    LibraryDialog dialog(catalog_.library()->places(), &window_);
    if (dialog.exec() != QDialog::Accepted)
        return;
    rememberLdrawPlaces(dialog.places());
    useLdrawLibrary(catalog_);
    window_.dismissBanner(Banner::Topic::FileNotices);
    // Only the file knows its colours' codes in a library that was not there when it was read.
    if (isLdrawFile(file_.path().toStdString()) && !file_.isModified())
        menu_.open(file_.path());
    else
        askIfNeeded();
    window_.centralWidget()->update();
}

void LibraryKeeper::askIfNeeded() {
    const Layout& layout = editor_.layout();
    const auto lacksLibrary = [&](PartIndex part) {
        return layout[part].definition->missing && isLdrawType(layout[part].definition->type);
    };
    if (std::ranges::none_of(layout.all(), lacksLibrary))
        return;
    if (const Result<> library = catalog_.library()->check(); !library)
        window_.showBanner(Banner::Topic::FileNotices, Banner::Kind::Warning, translated(library.error()))
            ->addAnswer("chooseLibrary", tr("Choose Library…"), [this] {
                QMetaObject::invokeMethod(this, &LibraryKeeper::choose, Qt::QueuedConnection);
                return false;
            });
}

void LibraryKeeper::listParts() {
    const std::shared_ptr<const ldraw::Library> library = catalog_.library();
    if (std::exchange(listed_, library) == library || library->places().parts.empty())
        return;
    QtConcurrent::run([library] {
        return ldrawEntries(*library);
    }).then(this, [this, library](std::vector<CatalogEntry> entries) {
        if (catalog_.library() == library)
            catalog_.listLibrary(std::move(entries));
    });
}

} // namespace trunnion
