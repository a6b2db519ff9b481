#pragma once

#include "core/base/text.h"

#include <tl/expected.hpp>

namespace trunnion {

/// A value, or a refusal that tells the user what is wrong and what to do about it.
template <class T = void>
using Result = tl::expected<T, Text>;

inline tl::unexpected<Text> refuse(Text reason) {
    return tl::unexpected<Text>(std::move(reason));
}

} // namespace trunnion
