#include "app/workspace/workspace.h"

#include "app/workspace/features.h"

namespace trunnion {

Workspace::Workspace(Catalog& sharedCatalog) : catalog(sharedCatalog) {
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
