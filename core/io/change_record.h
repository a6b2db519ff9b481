#pragma once

#include "core/model/environment.h"

namespace trunnion {

/// What a ChangeSet leaves behind, as one line of JSON without its line break. The crash journal appends these.
std::string recordChanges(const ChangeSet& changes);

/// The record of a whole environment. A journal starts with one: later records rely on its order of nodes.
std::string recordSnapshot(const Environment& environment);

/// The ChangeSet that takes `environment` to the recorded state.
Result<ChangeSet> replayChanges(std::string_view record, const Environment& environment);

} // namespace trunnion
