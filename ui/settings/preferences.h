#pragma once

#include "ui/commands/undo_history.h"
#include "ui/settings/theme.h"

namespace trunnion {

/// The user's choices. They are read where they are used, so a change reaches every window.
struct Preferences {
    Theme theme = Theme::Dark;
    QString language; ///< A code such as "de". Empty follows the system.
    int undoLimit = UndoHistory::defaultLimit;
    bool autosave = false;
    std::chrono::seconds autosaveDelay{60};
    int backups = 10; ///< Earlier versions kept of each file.

    static Preferences load();
    void store() const;
};

} // namespace trunnion
