#pragma once

#include "core/catalog/family.h"

namespace trunnion {

/// The families of the parts files in data/.
const std::vector<Family>& builtInFamilies();

/// The families of a user's parts file, each with its recipe. Every listed size is tried.
Result<std::vector<Family>> readOwnParts(std::string_view text);

/// A recipe is one family of a parts file. A handed one gives two.
Result<std::vector<Family>> readRecipe(const RawJson& recipe);

} // namespace trunnion
