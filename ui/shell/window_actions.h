#pragma once

#include "ui/commands/undo_history.h"
#include "ui/shell/main_window.h"

namespace trunnion {

/// The commands that end each menu: closing and quitting, preferences, the docks, the command search and About.
void addWindowActions(MainWindow& window, UndoHistory& history);

} // namespace trunnion
