#pragma once

#include "core/catalog/part_definition.h"

namespace trunnion {

/// How the classic parts were painted in one period.
struct ColourScheme {
    std::string_view key;
    Text name;
    Colour strips;
    Colour plates;
    Colour wheels;

    /// Nothing for a part that is left unpainted.
    [[nodiscard]] std::optional<Colour> colourOf(Paint paint) const;
};

/// The first is the one that parts have unless they are told otherwise.
std::span<const ColourScheme> colourSchemes();

} // namespace trunnion
