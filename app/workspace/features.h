#pragma once

#include "app/workspace/workspace.h"

namespace trunnion {

// Each builds one feature's panels and actions, and hands them to the workspace's window to own.

void installFiles(Workspace& workspace);
void installEditing(Workspace& workspace);
void installViewport(Workspace& workspace);
void installParts(Workspace& workspace);
void installBuilding(Workspace& workspace);
void installItems(Workspace& workspace);
void installMedia(Workspace& workspace);
void installSimulation(Workspace& workspace);
void installFollowing(Workspace& workspace);
void installRoutes(Workspace& workspace);
void installExplaining(Workspace& workspace);
void installLDraw(Workspace& workspace);
void installJoining(Workspace& workspace);
void installPartsList(Workspace& workspace);
void installInstructions(Workspace& workspace);
void installExports(Workspace& workspace);
void installScripts(Workspace& workspace);
void installWalking(Workspace& workspace);
void installTerrain(Workspace& workspace);
void installSite(Workspace& workspace);
void installGuide(Workspace& workspace);
/// Last, since it lists and arranges what the others have added.
void installShell(Workspace& workspace);

} // namespace trunnion
