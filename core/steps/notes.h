#pragma once

#include "core/steps/chapters.h"

namespace trunnion::steps {

/// What a step's picture cannot say: the order along an axle, which bolts are pivots, where a cord goes.
std::vector<Text> notesOn(const Document& document, const Chapter& chapter, std::size_t step);

} // namespace trunnion::steps
