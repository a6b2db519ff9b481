#pragma once

#include "core/assembly/document.h"
#include "core/ldraw/colours.h"

namespace trunnion {

/// The code that a part or instance of `colour` has in an LDraw file.
ldraw::ColourCode ldrawCodeOf(const Node& node, Colour colour, const ldraw::Colours& colours);

/// The LDraw code and name of a part's colour. The name is empty if the library has none for it.
ldraw::NamedColour ldrawColourOf(const Document& document, const PlacedPart& part);

} // namespace trunnion
