#pragma once

#include "core/catalog/family.h"

namespace trunnion {

/// The families of the parts files in data/.
std::vector<Family> builtInFamilies();

} // namespace trunnion
