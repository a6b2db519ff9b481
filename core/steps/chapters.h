#pragma once

#include "core/steps/order.h"

#include <set>

namespace trunnion::steps {

/// The steps that build the model, or one submodel in one set of colours.
struct Chapter {
    Text title;     ///< Empty for the model itself.
    int copies = 0; ///< How many the whole model needs.
    Kit kit;
    Joinery joinery;
    std::vector<BuildingStep> steps;
    std::vector<std::size_t> stepOf;                 ///< By component.
    std::map<ComponentIndex, std::size_t> chapterOf; ///< Where each placed submodel was built.

    /// The bolts of earlier steps that this step's parts go on.
    [[nodiscard]] std::set<ComponentIndex> boltsReopenedIn(std::size_t step) const;
};

/// Each submodel before its first use, and last the model. Whichever has no steps of its own gets automatic ones.
/// If `progress` stops it, the refusal has no words.
Result<std::vector<Chapter>> chaptersOf(const Document& document, const Progress& progress);

} // namespace trunnion::steps
