#pragma once

#include "core/base/default_names.h"

#include <algorithm>
#include <span>

namespace trunnion {

/// Names are stored as they were typed. One that is among the built-in `known` is shown in the user's language.
inline Text translatableIfKnown(const std::string& name, std::span<const Text> known) {
    const auto found = std::ranges::find(known, name, &Text::english);
    return found != known.end() ? *found : shownName(name);
}

} // namespace trunnion
