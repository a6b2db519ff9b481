#pragma once

#include "ui/scripts/script_board.h"

namespace trunnion {

/// Opens what suits a field of a block, over the widget that shows the board's sheet: a line to type in, a menu, or a
/// choice of colours. It closes by itself, at the latest when the scripts change.
void editBlockField(ScriptBoard& board, const script::Place& place, std::size_t field, QWidget* canvas);

} // namespace trunnion
