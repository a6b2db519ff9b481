#pragma once

#include <charconv>
#include <optional>
#include <string_view>

/// For the readers of text formats. None of this depends on the locale.
namespace trunnion {

/// A space or a control character.
constexpr bool isBlank(char letter) {
    return static_cast<unsigned char>(letter) <= ' ';
}

constexpr std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

/// Takes the first line off `text`, whichever way it ends, and trims it.
std::string_view takeLine(std::string_view& text);
std::string_view withoutByteOrderMark(std::string_view text);

/// The number that the whole word spells. An integer may be given a base.
template <class Number, class... Base>
std::optional<Number> parseNumber(std::string_view word, Base... base) {
    Number number{};
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number, base...);
    return error == std::errc() && end == word.data() + word.size() ? std::optional(number) : std::nullopt;
}

} // namespace trunnion
