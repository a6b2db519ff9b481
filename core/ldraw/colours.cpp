#include "core/ldraw/colours.h"

#include "core/ldraw/line.h"

#include <fmt/core.h>

namespace trunnion::ldraw {
namespace {

constexpr std::uint8_t translucent = 128;

/// What the top byte of a code says of the rest. Only the first is in the standard, but MLCad writes them all.
enum class Direct : std::uint32_t { Opaque = 2, Translucent, Dithered, FirstTranslucent, SecondTranslucent };

Colour withAlpha(Colour colour, std::uint8_t alpha) {
    colour.alpha = alpha;
    return colour;
}

Colour fromNibbles(std::uint32_t rgb) {
    return Colour::fromRgb(((rgb & 0xf00U) << 8U | (rgb & 0xf0U) << 4U | (rgb & 0xfU)) * 0x11U);
}

Colour blend(Colour a, Colour b) {
    return {std::midpoint(a.red, b.red), std::midpoint(a.green, b.green), std::midpoint(a.blue, b.blue)};
}

Colour greyFor(std::uint32_t code) {
    const auto channel = [&](unsigned shift) { return static_cast<std::uint8_t>(128 + code % 32749 / shift % 32); };
    return {channel(1), channel(32), channel(1024)};
}

std::optional<NamedColour> definitionIn(Words words) {
    if (!words.skip("0") || !words.skip("!COLOUR"))
        return std::nullopt;
    std::string name(words.take());
    std::ranges::replace(name, '_', ' ');
    std::optional<ColourCode> code;
    std::optional<ColourCode> value;
    double alpha = 255;
    // A material has a value and an alpha of its own.
    while (!words.rest().empty() && !words.skip("MATERIAL")) {
        if (words.skip("CODE"))
            code = words.colour();
        else if (words.skip("VALUE"))
            value = words.colour();
        else if (words.skip("ALPHA"))
            alpha = std::clamp(words.number().value_or(alpha), 1.0, 255.0);
        else
            words.take();
    }
    if (!code || !value || code == ColourCode::Main)
        return std::nullopt;
    return NamedColour{
        *code, name, withAlpha(Colour::fromRgb(static_cast<std::uint32_t>(*value)), static_cast<std::uint8_t>(alpha))};
}

/// The colour, changed by too little to see while `step` is small.
Colour nudged(Colour colour, unsigned step) {
    colour.blue ^= step & 3U;
    colour.red ^= step >> 2U & 3U;
    colour.green ^= step >> 4U & 0xffU;
    return colour;
}

} // namespace

void Colours::define(std::string_view text) {
    constexpr unsigned mostAlike = 4096;
    for (text = withoutByteOrderMark(text); !text.empty();) {
        std::optional<NamedColour> named = definitionIn(Words(takeLine(text)));
        if (!named)
            continue;
        if (const auto old = named_.find(named->code); old != named_.end())
            codes_.erase(old->second.colour);
        // Rubber black has the same value as black, yet they make two lots.
        const Colour stated = named->colour;
        for (unsigned step = 1; codes_.contains(named->colour) && step < mostAlike; ++step)
            named->colour = nudged(stated, step);
        codes_[named->colour] = named->code;
        named_[named->code] = *named;
    }
}

Colour Colours::operator[](ColourCode code) const {
    if (const auto found = named_.find(code); found != named_.end())
        return found->second.colour;
    const auto number = static_cast<std::uint32_t>(code);
    switch (Direct(number >> 24U)) {
    case Direct::Opaque:
        return Colour::fromRgb(number);
    case Direct::Translucent:
        return withAlpha(Colour::fromRgb(number), translucent);
    case Direct::Dithered:
        return blend(fromNibbles(number >> 12U), fromNibbles(number));
    case Direct::FirstTranslucent:
        return withAlpha(fromNibbles(number >> 12U), translucent);
    case Direct::SecondTranslucent:
        return withAlpha(fromNibbles(number), translucent);
    }
    // From 256 to 511, a code names two of the first sixteen colours. Its mirror names the same two.
    if (const unsigned first = number / 16 % 16, second = number % 16; number / 256 == 1)
        return nudged(blend((*this)[ColourCode(first)], (*this)[ColourCode(second)]), first < second ? 4 : 8);
    return greyFor(number);
}

const NamedColour* Colours::find(Colour colour) const {
    const auto found = codes_.find(colour);
    return found == codes_.end() ? nullptr : &named_.at(found->second);
}

ColourCode Colours::codeOf(Colour colour) const {
    if (const NamedColour* named = find(colour))
        return named->code;
    const auto kind = static_cast<std::uint32_t>(colour.alpha == 255 ? Direct::Opaque : Direct::Translucent);
    return ColourCode(((kind * 256 + colour.red) * 256 + colour.green) * 256 + colour.blue);
}

std::string toText(ColourCode code) {
    const auto number = static_cast<std::uint32_t>(code);
    const auto kind = Direct(number >> 24U);
    return kind == Direct::Opaque || kind == Direct::Translucent ? fmt::format("0x{:X}", number)
                                                                 : std::to_string(number);
}

} // namespace trunnion::ldraw
