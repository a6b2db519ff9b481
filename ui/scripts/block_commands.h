#pragma once

#include "ui/scripts/script_board.h"

class QAction;

namespace trunnion {

/// The commands on blocks, in the order of their menu. They belong to the board, which keeps them enabled as is fit.
/// Their shortcuts are those of commands on parts too, so it is for the widget with the keyboard to trigger them.
QList<QAction*> makeBlockCommands(ScriptBoard& board);

} // namespace trunnion
