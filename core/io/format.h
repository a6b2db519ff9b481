#pragma once

#include <string_view>

namespace trunnion {

inline constexpr std::string_view formatName = "trunnion";
inline constexpr int formatVersion = 1;

} // namespace trunnion
