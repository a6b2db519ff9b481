#pragma once

#include "core/editor/editor.h"

namespace trunnion {

/// Shows how far apart two holes, or points of parts, are: in millimetres and in hole pitches.
std::shared_ptr<Tool> measuringTool(Editor& editor);

} // namespace trunnion
