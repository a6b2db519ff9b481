#pragma once

#include "core/catalog/colour_scheme.h"
#include "core/operations/edit.h"

namespace trunnion {

/// The colour to set on a part so that it follows the scheme. Nothing where its own colour does.
std::optional<Colour> colourToSet(const ColourScheme& scheme, const PartDefinition& part);

/// Paints strips, plates and wheels as the scheme has them, and leaves the other parts as they are.
Result<Edit> applyColourScheme(const Bench& bench, std::span<const PartIndex> parts, const ColourScheme& scheme);

} // namespace trunnion
