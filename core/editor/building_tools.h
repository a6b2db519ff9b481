#pragma once

#include "core/editor/editor.h"

namespace trunnion {

/// Swings the part that the user takes about its bolt, stopping where a second hole lines up, and bolts it there.
std::shared_ptr<Tool> swingingTool(Editor& editor);

/// Lays a strip across each two holes that the user picks, and bolts it at both ends.
std::shared_ptr<Tool> spanningTool(Editor& editor);

/// The hole under the pointer. A bolt stands for the hole that it is in.
std::optional<SocketRef> holeUnder(const Layout& layout, const Pointer& pointer);

} // namespace trunnion
