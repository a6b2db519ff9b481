#include "core/base/colour.h"

#include "core/base/words.h"

#include <fmt/core.h>

#include <array>
#include <charconv>

namespace trunnion {
namespace {

constexpr std::array<std::pair<std::string_view, std::uint32_t>, 18> namedColours{{
    {"black", 0x000000},
    {"white", 0xffffff},
    {"grey", 0x808080},
    {"gray", 0x808080},
    {"silver", 0xc0c0c0},
    {"red", 0xff0000},
    {"green", 0x008000},
    {"blue", 0x0000ff},
    {"yellow", 0xffff00},
    {"orange", 0xffa500},
    {"purple", 0x800080},
    {"brown", 0xa52a2a},
    {"pink", 0xffc0cb},
    {"cyan", 0x00ffff},
    {"gold", 0xffd700},
    {"brass", 0xc9a648},
    {"nickel", 0xb9b8b0},
    {"zinc", 0xbcc4cc},
}};

} // namespace

std::optional<Colour> parseColour(std::string_view text) {
    std::string word = folded(text);
    for (const auto& [name, rgb] : namedColours)
        if (word == name)
            return Colour::fromRgb(rgb);
    if (!word.starts_with('#'))
        return std::nullopt;
    if (word.size() == 4)
        word = {'#', word[1], word[1], word[2], word[2], word[3], word[3]};
    if (word.size() == 7)
        word += "ff";
    std::uint32_t rgba = 0;
    const char* end = word.data() + word.size();
    if (word.size() != 9 || std::from_chars(word.data() + 1, end, rgba, 16).ptr != end)
        return std::nullopt;
    Colour colour = Colour::fromRgb(rgba >> 8U);
    colour.alpha = static_cast<std::uint8_t>(rgba);
    return colour;
}

std::string toHex(Colour colour) {
    const std::string rgb = fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
    return colour.alpha == 255 ? rgb : fmt::format("{}{:02x}", rgb, colour.alpha);
}

} // namespace trunnion
