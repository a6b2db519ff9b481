#pragma once

#include "core/operations/edit.h"

namespace trunnion {

/// Refuses an unknown submodel, or one that would come to contain itself in the scope.
Result<> canPlace(const Bench& bench, const NodeId& submodel);

/// Turns `members` into a submodel's contents, with their poses as they are, and places it nowhere.
Result<Edit> defineSubmodel(const Bench& bench, const NodeIds& members, const std::string& name, NodeId id);

/// Turns `members` into a submodel, and leaves one instance of it where they were.
Result<Edit> makeSubmodel(const Bench& bench, const NodeIds& members, const std::string& name = {});

/// Adds `instance`, of which only the submodel, pose, properties, posing and (if it has one) id are read.
Result<Edit> placeSubmodel(const Bench& bench, Node instance);

/// Replaces each instance among `ids` with a group of its own copies of the contents.
Result<Edit> unpackInstances(const Bench& bench, const NodeIds& ids);

} // namespace trunnion
