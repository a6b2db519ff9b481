#include "core/ldraw/line.h"

#include <charconv>

namespace trunnion::ldraw {
namespace {

constexpr double largestNumber = 1e9;

constexpr bool isBlank(char c) {
    return static_cast<unsigned char>(c) <= ' ';
}

constexpr char lowered(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

template <class Number, class... Base>
std::optional<Number> whole(std::string_view word, Base... base) {
    Number number{};
    const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number, base...);
    return error == std::errc() && end == word.data() + word.size() ? std::optional(number) : std::nullopt;
}

} // namespace

std::string_view takeLine(std::string_view& text) {
    const auto length = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; }) - text.begin();
    const std::string_view line = text.substr(0, length);
    text.remove_prefix(length);
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    return trimmed(line);
}

std::string_view withoutByteOrderMark(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), lowered);
    return lower;
}

bool isFileName(std::string_view name) {
    const std::string_view ending = name.substr(std::min(name.rfind('.'), name.size()));
    return sameWord(ending, ".dat") || sameWord(ending, ".ldr") || sameWord(ending, ".mpd");
}

bool sameWord(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lowered, lowered);
}

std::string fileName(std::string_view written) {
    std::string name = lowerCase(trimmed(written));
    std::ranges::replace(name, '\\', '/');
    for (const std::string_view folder : {"./", "parts/", "p/"})
        if (name.starts_with(folder))
            name.erase(0, folder.size());
    return name;
}

std::string_view Words::take() {
    const auto* const start = std::ranges::find_if_not(rest_, isBlank);
    const auto* const end = std::find_if(start, rest_.end(), isBlank);
    rest_ = {end, rest_.end()};
    return {start, end};
}

bool Words::skip(std::string_view word) {
    Words ahead = *this;
    if (!sameWord(ahead.take(), word))
        return false;
    *this = ahead;
    return true;
}

std::string_view Words::rest() const {
    return trimmed(rest_);
}

std::optional<double> Words::number() {
    const std::string_view word = take();
    const auto number = whole<double>(word.substr(word.starts_with('+') ? 1 : 0));
    return number && std::abs(*number) <= largestNumber ? number : std::nullopt;
}

std::optional<ColourCode> Words::colour() {
    constexpr std::uint32_t direct = 0x2000000;
    const std::string_view word = take();
    std::optional<std::uint32_t> code;
    if (sameWord(word.substr(0, 2), "0x"))
        code = whole<std::uint32_t>(word.substr(2), 16);
    else if (const auto rgb = word.starts_with('#') ? whole<std::uint32_t>(word.substr(1), 16) : std::nullopt)
        code = *rgb | direct;
    else if (const auto number = whole<std::int64_t>(word))
        code = *number < 0 ? static_cast<std::uint32_t>(ColourCode::Main) : static_cast<std::uint32_t>(*number);
    return code ? std::optional(ColourCode(*code)) : std::nullopt;
}

std::optional<Reference> Words::reference() {
    const std::optional<ColourCode> code = colour();
    std::array<double, 12> n{};
    for (double& value : n) {
        const std::optional<double> read = number();
        if (!read)
            return std::nullopt;
        value = *read;
    }
    Reference found{.transform = {{n[3], n[6], n[9], n[4], n[7], n[10], n[5], n[8], n[11]}, {n[0], n[1], n[2]}},
                    .name = fileName(rest_)};
    if (!code || found.name.empty())
        return std::nullopt;
    found.colour = *code;
    return found;
}

std::optional<Element> Words::element(Stroke stroke) {
    const std::optional<ColourCode> code = colour();
    if (!code)
        return std::nullopt;
    Element found{.stroke = stroke, .colour = *code};
    for (int i = 0; i < 3 * std::min(static_cast<int>(stroke), 4); ++i) {
        const std::optional<double> read = number();
        if (!read)
            return std::nullopt;
        found.points.at(i / 3)[i % 3] = static_cast<float>(*read);
    }
    return found;
}

FileKind statedKind(Words meta) {
    const bool formal = meta.skip("!LDRAW_ORG") || meta.skip("LDRAW_ORG");
    const bool informal = meta.skip("Official") || meta.skip("Unofficial") || meta.skip("Un-official");
    if (!formal && !informal)
        return FileKind::Unstated;
    meta.skip("LCAD");
    const std::string type = fileName(meta.take());
    if (type.ends_with("subpart") || type.ends_with("sub-part") || type.ends_with("primitive"))
        return FileKind::Piece;
    if (type.ends_with("part") || type.ends_with("shortcut") || type.ends_with("element"))
        return FileKind::Part;
    return type.ends_with("model") ? FileKind::Model : FileKind::Unstated;
}

} // namespace trunnion::ldraw
