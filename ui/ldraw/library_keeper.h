#pragma once

#include "core/ldraw/library.h"
#include "ui/files/file_menu.h"
#include "ui/palette/parts_palette.h"

namespace trunnion {

/// A window's side of the LDraw library: choosing it, asking for it when a model needs it, and listing its parts in the
/// background once the palette wants them.
class LibraryKeeper : public QObject {
    Q_OBJECT

public:
    LibraryKeeper(Catalog& catalog, Editor& editor, DocumentFile& file, FileMenu& menu, PartsPalette& palette,
                  MainWindow& window);

private:
    void choose();
    void askIfNeeded();
    void listParts();

    Catalog& catalog_;
    Editor& editor_;
    DocumentFile& file_;
    FileMenu& menu_;
    MainWindow& window_;
    std::shared_ptr<const ldraw::Library> listed_;
};

} // namespace trunnion
