#pragma once

#include "core/assembly/structure.h"
#include "core/editor/editor.h"

namespace trunnion {

/// Drags a bolt on which one link is pivoted to the body `base` to another hole of that body; the links follow.
/// Null if the part is no such bolt.
std::shared_ptr<Tool> pivotMovingTool(Editor& editor, const Structure& structure, BodyIndex base, PartIndex bolt,
                                      ToolSwitch extraSwitch);

} // namespace trunnion
