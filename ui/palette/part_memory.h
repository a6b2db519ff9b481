#pragma once

#include "core/catalog/colour_scheme.h"

namespace trunnion {

/// What the palette remembers of the user's habits, in the settings, for every window.
namespace remembered {

/// The latest first.
std::vector<PartType> recentParts();
void addRecentPart(const PartType& type);

std::vector<PartType> favouriteParts();
void toggleFavouritePart(const PartType& type);

PartSystem partSystem();
void setPartSystem(PartSystem system);

const ColourScheme& colourScheme();
void setColourScheme(const ColourScheme& scheme);

} // namespace remembered
} // namespace trunnion
