#pragma once

#include "core/base/units.h"

#include <cstddef>

/// What a document may hold. Each is well above real use; past it, an edit or a file is refused.
namespace trunnion::limits {

inline constexpr Millimetres coordinate = 1e6;
inline constexpr std::size_t parts = 2'000'000; ///< With submodels expanded.
inline constexpr std::size_t nesting = 64;      ///< Of groups, of submodels, and of JSON.
inline constexpr std::size_t fileBytes = 512U << 20U;

} // namespace trunnion::limits
