#pragma once

#include "core/operations/edit.h"

namespace trunnion {

/// The innermost group or submodel that holds all of `ids`; for none, the scope.
NodeId commonParent(const Bench& bench, const NodeIds& ids);

/// Makes a group of `members`, which may be none. An empty `id` gets a fresh one.
Result<Edit> groupNodes(const Bench& bench, const NodeIds& members, const std::string& name = {}, NodeId id = {});

/// Removes the groups among `ids`, and leaves their contents in their place.
Result<Edit> disbandGroups(const Bench& bench, const NodeIds& ids);

/// Puts nodes into a group; with an empty `group`, at the top of the scope.
Result<Edit> regroupNodes(const Bench& bench, const NodeIds& ids, const NodeId& group);

} // namespace trunnion
