#include "app/workspace/workspace.h"

#include "app/workspace/features.h"
#include "ui/actions/busy_bar.h"

#include <QStatusBar>

namespace trunnion {

Workspace::Workspace(Catalog& sharedCatalog) : catalog(sharedCatalog) {
    new BusyBar(editor, history.stack(), window.statusBar());
    installFiles(*this);
    installEditing(*this);
    installViewport(*this);
    installParts(*this);
    installBuilding(*this);
    installItems(*this);
    installMedia(*this);
    installSimulation(*this);
    installFollowing(*this);
    installRoutes(*this);
    installExplaining(*this);
    installLDraw(*this);
    installJoining(*this);
    installPartsList(*this);
    installInstructions(*this);
    installExports(*this);
    installScripts(*this);
    installWalking(*this);
    installTerrain(*this);
    installSite(*this);
    installGuide(*this);
    installShell(*this);
}

Workspace::~Workspace() {
    editor.setTool(nullptr);
}

} // namespace trunnion
