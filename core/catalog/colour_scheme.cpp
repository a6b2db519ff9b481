#include "core/catalog/colour_scheme.h"

namespace trunnion {

std::optional<Colour> ColourScheme::colourOf(Paint paint) const {
    return std::array<std::optional<Colour>, 4>{std::nullopt, strips, plates, wheels}[slot(paint)];
}

std::span<const ColourScheme> colourSchemes() {
    constexpr auto rgb = Colour::fromRgb;
    static const std::array<ColourScheme, 8> all{{
        {"1945", Text::tr("Red and green (1945)"), rgb(0x2f8f4e), rgb(0xc5302c), rgb(0xc5302c)},
        {"1909", Text::tr("Nickel (1909)"), rgb(0xbdbab0), rgb(0xbdbab0), rgb(0xbdbab0)},
        {"1927", Text::tr("Dark red and green (1927)"), rgb(0x1f5a37), rgb(0x86201f), rgb(0x86201f)},
        {"1934", Text::tr("Blue and gold (1934)"), rgb(0xc9a23d), rgb(0x25479a), rgb(0xb52a27)},
        {"1958", Text::tr("Light red and green (1958)"), rgb(0x4caf55), rgb(0xe3412f), rgb(0xe3412f)},
        {"1964", Text::tr("Silver, yellow and black (1964)"), rgb(0xc6c9cd), rgb(0xf0c020), rgb(0x2a2b2e)},
        {"1970", Text::tr("Zinc, yellow and blue (1970)"), rgb(0xb4bfc9), rgb(0xf0c020), rgb(0x2460b8)},
        {"1978", Text::tr("Dark blue and yellow (1978)"), rgb(0x1e3272), rgb(0xd9a014), rgb(0x1e3272)},
    }};
    return all;
}

} // namespace trunnion
