#include "core/catalog/material.h"

#include "core/base/ids.h"

namespace trunnion {

std::span<const MaterialFacts> materials() {
    static const std::array<MaterialFacts, 7> all{{
        {Material::Steel, "steel", Text::tr("Steel"), 7.85e-3, 0.4, Colour::fromRgb(0xb9bec6)},
        {Material::Brass, "brass", Text::tr("Brass"), 8.5e-3, 0.4, Colour::fromRgb(0xd2a73f)},
        {Material::Aluminium, "aluminium", Text::tr("Aluminium"), 2.7e-3, 0.4, Colour::fromRgb(0xcdd1d6)},
        {Material::Lead, "lead", Text::tr("Lead"), 11.3e-3, 0.5, Colour::fromRgb(0x737a84)},
        {Material::Plastic, "plastic", Text::tr("Plastic"), 1.2e-3, 0.35, Colour::fromRgb(0x3b3f46)},
        {Material::ClearPlastic, "clear-plastic", Text::tr("Clear plastic"), 1.3e-3, 0.35, {0xcf, 0xe6, 0xf0, 0x70}},
        {Material::Rubber, "rubber", Text::tr("Rubber"), 1.15e-3, 1.0, Colour::fromRgb(0x2c2d30)},
    }};
    return all;
}

const MaterialFacts& factsOf(Material material) {
    return materials()[slot(material)];
}

} // namespace trunnion
