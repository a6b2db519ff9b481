#pragma once

#include "core/editor/editor.h"

#include <filesystem>

class QWidget;

namespace trunnion {

/// Copies the media that lie outside the document's folder into "media" within it, and uses the copies.
void collectMedia(Editor& editor, const std::filesystem::path& folder, QWidget* window);

} // namespace trunnion
