#pragma once

#include "ui/actions/busy_bar.h"

namespace trunnion {

/// Shows the busy bar ahead of work on so many parts, if they are enough to hold the window.
inline void announceWorkOn(std::size_t parts, Editor& editor) {
    if (parts > BusyBar::manyParts)
        editor.busy();
}

} // namespace trunnion
