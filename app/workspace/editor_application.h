#pragma once

#include "app/workspace/workspace.h"
#include "ui/files/file_menu.h"

#include <filesystem>

namespace trunnion {

/// Shows the editor, on `file` if there is one, until its last window is closed. A QApplication must exist.
int runEditor(const std::optional<std::filesystem::path>& file);

/// Opens and saves a workspace's document, without questions.
DocumentFile& fileOf(const Workspace& workspace);
/// Does the same as the user would, with questions and messages.
FileMenu& fileMenuOf(const Workspace& workspace);

} // namespace trunnion
