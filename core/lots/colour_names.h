#pragma once

#include "core/catalog/catalog.h"

namespace trunnion {

/// An LDraw colour's own name, an unpainted part's material, or else the nearest everyday word.
Text nameOfColour(const Catalog& catalog, const PartDefinition& part, Colour colour);

} // namespace trunnion
