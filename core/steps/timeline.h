#pragma once

#include "core/operations/edit.h"

namespace trunnion {

/// The parts and instances of each building step, by its number. Steps between them are empty.
using Timeline = std::map<int, std::vector<NodePtr>>;

/// Whether it belongs to a step: a part or a placed submodel, but no scene item.
bool isFitted(const Node& node);

/// Of a submodel or, for the empty id, of the model itself.
Timeline timelineOf(const Environment& environment, const NodeId& submodel = {});

/// How many building steps hold something.
std::size_t countSteps(const Environment& environment, const NodeId& submodel = {});

// These edit the steps of the bench's scope.

/// Makes a step after `step` (0 for the start), and moves `ids` into it.
Result<Edit> insertStep(const Bench& bench, int step, const NodeIds& ids);
/// Its parts go to the step before, or from the first step to the next.
Result<Edit> removeStep(const Bench& bench, int step);
/// Makes step `from` step `to`; those between close up.
Result<Edit> moveStep(const Bench& bench, int from, int to);
Result<Edit> moveToStep(const Bench& bench, const NodeIds& ids, int step);
/// Gives each list of parts and instances its step, from 1.
Result<Edit> arrangeSteps(const Bench& bench, const std::vector<NodeIds>& steps);

} // namespace trunnion
