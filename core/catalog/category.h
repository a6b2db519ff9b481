#pragma once

#include "core/base/text.h"

#include <span>

namespace trunnion {

enum class PartCategory {
    Bricks,
    Beams,
    Strips,
    Girders,
    Brackets,
    Plates,
    Axles,
    Wheels,
    Gears,
    Fasteners,
    Motors,
    Figures,
    Other
};

struct CategoryFacts {
    PartCategory category{};
    std::string_view key;
    Text name;
};

std::span<const CategoryFacts> partCategories();

} // namespace trunnion
