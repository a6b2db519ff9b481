#pragma once

#include "core/assembly/connections.h"
#include "core/editor/editor.h"

namespace trunnion {

// Each works within the scope, and leaves hidden things out.

/// The outermost things: a group is selected as one.
void selectAll(Editor& editor);
void invertSelection(Editor& editor);
void selectSameType(Editor& editor);
void selectSameColour(Editor& editor);
void selectJoined(Editor& editor, Joined how);
/// The groups that hold what is selected.
void selectParentGroups(Editor& editor);

} // namespace trunnion
