#pragma once

#include "core/operations/routing.h"

// A part's path changes as it goes into a submodel or comes out. These keep other parts' references to it.
namespace trunnion {

/// For each instance that has been unpacked, the copies of its contents.
using Unpacked = std::unordered_map<NodeId, NodeIdTwins>;

/// Keeps joined and freed pairs, after `members` have gone into the submodel that `instance` places.
void pairIntoInstance(const Bench& bench, Workpiece& work, const NodeIds& members, const NodeId& instance);
void pairOutOfInstances(const Bench& bench, Workpiece& work, const Unpacked& unpacked);

/// What acted against a part of `submodel` from outside acts against its copy, unless the submodel is placed again.
void opposeCopies(const Bench& bench, Workpiece& work, const NodeId& submodel, const NodeIdTwins& copies);

} // namespace trunnion
