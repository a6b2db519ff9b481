#include "core/catalog/category.h"

namespace trunnion {

std::span<const CategoryFacts> partCategories() {
    static const std::array<CategoryFacts, 13> all{{
        {PartCategory::Bricks, "bricks", Text::tr("Bricks and slopes")},
        {PartCategory::Beams, "beams", Text::tr("Beams and panels")},
        {PartCategory::Strips, "strips", Text::tr("Strips")},
        {PartCategory::Girders, "girders", Text::tr("Girders and channels")},
        {PartCategory::Brackets, "brackets", Text::tr("Brackets")},
        {PartCategory::Plates, "plates", Text::tr("Plates")},
        {PartCategory::Axles, "axles", Text::tr("Rods, cranks and couplings")},
        {PartCategory::Wheels, "wheels", Text::tr("Wheels and pulleys")},
        {PartCategory::Gears, "gears", Text::tr("Gears and sprockets")},
        {PartCategory::Fasteners, "fasteners", Text::tr("Fasteners")},
        {PartCategory::Motors, "motors", Text::tr("Motors")},
        {PartCategory::Figures, "figures", Text::tr("Figures and animals")},
        {PartCategory::Other, "other", Text::tr("Springs, hooks and others")},
    }};
    return all;
}

} // namespace trunnion
