#include "core/catalog/parts_file.h"

#include "core/catalog/shapes/shapes.h"

namespace trunnion {

std::vector<Family> builtInFamilies() {
    const auto family = [](std::string key, Text name, const char* shape, std::vector<std::string> sizeKeys,
                           Material material, std::uint32_t paint, const std::vector<std::vector<double>>& sizes) {
        Family made{std::move(key),
                    std::move(name),
                    PartSystem::Classic,
                    material,
                    paint != 0 ? Colour::fromRgb(paint) : factsOf(material).colour,
                    std::move(sizeKeys),
                    {{shapes::shapeNamed(shape)}}};
        for (const auto& size : sizes)
            made.listed.push_back({size});
        return made;
    };
    using enum Material;
    return {
        family("strip", Text::tr("Strip, %1 holes"), "strip", {"holes"}, Steel, 0x2f8f4e,
               {{3}, {4}, {5}, {6}, {7}, {8}, {9}, {11}, {15}, {19}, {25}}),
        family("plate", Text::tr("Flat plate, %1 × %2 holes"), "plate", {"holes", "rows"}, Steel, 0xc5302c,
               {{3, 3}, {6, 3}, {5, 5}, {9, 5}, {11, 5}, {11, 7}}),
        family("crank", Text::tr("Crank, %1 holes"), "crank", {"holes"}, Steel, 0x2f8f4e, {{3}}),
        family("bolt", Text::tr("Bolt, %1 mm"), "bolt", {"length"}, Steel, 0, {{5.56}, {9.5}, {12.7}, {19.05}, {28.6}}),
        family("rod", Text::tr("Axle rod, %1 mm"), "rod", {"length"}, Steel, 0,
               {{25.4}, {38.1}, {50.8}, {88.9}, {127}}),
        family("collar", Text::tr("Collar"), "collar", {}, Brass, 0, {std::vector<double>()}),
        family("gear", Text::tr("Gear, %1 teeth"), "spur-gear", {"teeth"}, Brass, 0,
               {{15}, {19}, {25}, {38}, {50}, {57}, {60}, {95}, {133}}),
    };
}

} // namespace trunnion
