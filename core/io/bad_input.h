#pragma once

#include "core/base/result.h"

namespace trunnion {

/// Unwinds the reading of a file. It never leaves this layer: the entry points turn it into a refusal.
struct BadInput {
    Text cause;
};

template <class T>
T orThrow(Result<T> result) {
    if (!result)
        throw BadInput{result.error()};
    if constexpr (!std::is_void_v<T>)
        return std::move(*result);
}

} // namespace trunnion
