#include "core/lots/colour_names.h"

#include "core/ldraw/library.h"

namespace trunnion {
namespace {

Text nameOfGrey(double lightness) {
    if (lightness < 0.25)
        return Text::tr("Black");
    return lightness < 0.88 ? Text::tr("Grey") : Text::tr("White");
}

Text everydayNameOf(Colour colour) {
    const Vec3 light = Vec3(colour.red, colour.green, colour.blue) / 255.0;
    const auto [least, most] = std::minmax({light.x, light.y, light.z});
    if (most - least < 0.12)
        return nameOfGrey((most + least) / 2);
    const double hue =
        fromRadians(std::atan2(std::sqrt(3.0) * (light.y - light.z), 2 * light.x - light.y - light.z)).value;
    const std::array<std::pair<double, Text>, 7> upTo{{{-100, Text::tr("Blue")},
                                                       {-55, Text::tr("Purple")},
                                                       {-18, Text::tr("Pink")},
                                                       {14, Text::tr("Red")},
                                                       {41, most < 0.7 ? Text::tr("Brown") : Text::tr("Orange")},
                                                       {70, Text::tr("Yellow")},
                                                       {170, Text::tr("Green")}}};
    const auto* const found = std::ranges::find_if(upTo, [&](const auto& band) { return hue < band.first; });
    return (found == upTo.end() ? upTo.front() : *found).second;
}

} // namespace

Text nameOfColour(const Catalog& catalog, const PartDefinition& part, Colour colour) {
    if (part.system == PartSystem::LDraw)
        if (const ldraw::NamedColour* named = catalog.library()->colours().find(colour))
            return Text::verbatim(named->name);
    const MaterialFacts& material = factsOf(part.material);
    const bool bare = colour == material.colour && part.material != Material::Plastic && !part.route;
    return bare ? material.name : everydayNameOf(colour);
}

} // namespace trunnion
