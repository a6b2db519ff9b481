#pragma once

#include "core/model/view_state.h"

#include <array>

namespace trunnion {

inline constexpr std::string_view formatName = "trunnion";
inline constexpr int formatVersion = 1;

inline constexpr auto viewToggles =
    std::to_array<std::pair<std::string_view, bool ViewState::*>>({{"grid", &ViewState::grid},
                                                                   {"see_through", &ViewState::seeThrough},
                                                                   {"lights", &ViewState::lights},
                                                                   {"walls", &ViewState::walls},
                                                                   {"areas", &ViewState::areas}});

} // namespace trunnion
