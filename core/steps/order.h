#pragma once

#include "core/steps/dismantling.h"

namespace trunnion::steps {

/// The most parts that are put in order, or drawn in instructions.
inline constexpr std::size_t mostParts = 20'000;
Result<> checkSize(std::size_t parts);

struct BuildingStep {
    Components components; ///< In the order of fitting.
    Components cramped;    ///< Those that have no straight way in.
};

/// Steps that a person could follow: each part is supported and has a way in, gears come with their axles, bolts with
/// what they join, and cords last. If `progress` stops it, the refusal has no words.
Result<std::vector<BuildingStep>> automaticSteps(const Kit& kit, const Joinery& joinery, const Progress& progress);

/// The same for the submodel that `scope` leads into, as arrangeSteps() takes them.
Result<std::vector<NodeIds>> automaticOrder(const Document& document, const InstancePath& scope,
                                            const Progress& progress);

} // namespace trunnion::steps
