#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace trunnion {

/// An sRGB colour.
struct Colour {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    static constexpr Colour fromRgb(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                static_cast<std::uint8_t>(rgb)};
    }

    friend auto operator<=>(const Colour&, const Colour&) = default;
};

/// Reads "#rgb", "#rrggbb", "#rrggbbaa" or a plain name such as "red", in any letter case.
std::optional<Colour> parseColour(std::string_view text);

/// "#rrggbb", with the alpha after it when the colour is not opaque.
std::string toHex(Colour colour);

} // namespace trunnion
