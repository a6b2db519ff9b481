#pragma once

#include "core/gear_finder/search.h"
#include "core/operations/edit.h"

namespace trunnion::gear_finder {

/// Builds the train beside the model, as a group called `name`: its gears on upright rods between two sides on
/// pillars. The lower side is grounded and the input is driven, so it runs at once. The rods take the names of its
/// diagram's shafts, through `translate`.
Result<Edit> placeTrain(const Bench& bench, const Kit& kit, const FoundTrain& train, const std::string& name,
                        const std::function<std::string(const Text&)>& translate = &Text::english);

} // namespace trunnion::gear_finder
