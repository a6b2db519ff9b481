#pragma once

#include "core/base/route_kind.h"
#include "core/editor/editor.h"

namespace trunnion {

/// Lays a cord, chain, belt, spring or rubber band over the parts that the user clicks, one after another.
std::shared_ptr<Tool> routingTool(Editor& editor, RouteKind kind);

} // namespace trunnion
