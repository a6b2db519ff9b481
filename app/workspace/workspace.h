#pragma once

#include "core/editor/editor.h"
#include "core/lots/stock.h"
#include "core/scene/stage.h"
#include "ui/commands/undo_history.h"
#include "ui/render/appearance.h"
#include "ui/shell/main_window.h"

namespace trunnion {

/// The composition root of one window: it owns the document, and each feature takes what it needs from here.
/// The window comes last, so that every widget is gone before what it refers to.
struct Workspace {
    explicit Workspace(Catalog& sharedCatalog);
    ~Workspace();

    Catalog& catalog;
    std::unique_ptr<IdSource> ids = randomIds();
    Document document{catalog};
    UndoHistory history;
    Editor editor{document, *ids, history};
    Stage stage;
    Appearances appearances;
    MyParts myParts;
    MainWindow window;
};

} // namespace trunnion
