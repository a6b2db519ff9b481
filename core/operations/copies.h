#pragma once

#include "core/operations/edit.h"

namespace trunnion {

class Workpiece;

enum class CopyIds { Fresh, KeptIfFree };

/// Adds copies of the parts, groups and instances that `from` holds in `source`, to `into`.
/// Returns each original's id with its copy's.
std::unordered_map<NodeId, NodeId> copyContents(const Bench& bench, Workpiece& work, const Environment& source,
                                                const NodeId& from, const NodeId& into, CopyIds ids = CopyIds::Fresh);

/// Nodes lifted out of a document, with their poses in the world and the submodels and recipes that they need.
std::unique_ptr<Environment> extractNodes(const Bench& bench, const NodeIds& ids);

/// Adds the contents of `fragment` once for each motion, with fresh ids. Submodels that the document has are shared.
Result<Edit> insertCopies(const Bench& bench, const Environment& fragment, std::span<const Pose> motions);

Result<Edit> duplicateNodes(const Bench& bench, const NodeIds& ids, const Pose& motion);

} // namespace trunnion
