#pragma once

#include "tests/benchmarks/timed_window.h"

namespace trunnion::test {

/// What a user does in a window other than giving a command, by name.
using Gestures = std::map<QString, std::function<void(TimedWindow&)>>;
const Gestures& gestures();

/// Two parts from the middle of the model, outside submodels.
PartIndices twoPartsOf(const Layout& layout);

/// Clicks a hole of each of those parts with the active tool or, on a map, makes a stroke.
void useTool(Workspace& app);

} // namespace trunnion::test
