#pragma once

#include "core/base/colour.h"
#include "core/base/text.h"

#include <span>

namespace trunnion {

enum class Material { Steel, Brass, Aluminium, Lead, Plastic, ClearPlastic, Rubber };

struct MaterialFacts {
    Material material{};
    std::string_view key;
    Text name;
    double density = 0;  ///< In g/mm³.
    double friction = 0; ///< Sliding on a floor.
    Colour colour;       ///< Unpainted.
};

std::span<const MaterialFacts> materials();
const MaterialFacts& factsOf(Material material);

} // namespace trunnion
