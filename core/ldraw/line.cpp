#include "core/ldraw/line.h"

namespace trunnion::ldraw {
namespace {

constexpr double largestNumber = 1e9;

constexpr char lowered(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

} // namespace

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
    rest_.remove_prefix(std::ranges::find_if_not(rest_, isBlank) - rest_.begin());
    const std::string_view word(rest_.begin(), std::ranges::find_if(rest_, isBlank));
    rest_.remove_prefix(word.size());
    return word;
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
    const auto number = parseNumber<double>(word.substr(word.starts_with('+') ? 1 : 0));
    return number && std::abs(*number) <= largestNumber ? number : std::nullopt;
}

std::optional<ColourCode> Words::colour() {
    constexpr std::uint32_t direct = 0x2000000;
    const std::string_view word = take();
    std::optional<std::uint32_t> code;
    if (sameWord(word.substr(0, 2), "0x"))
        code = parseNumber<std::uint32_t>(word.substr(2), 16);
    else if (const auto rgb = word.starts_with('#') ? parseNumber<std::uint32_t>(word.substr(1), 16) : std::nullopt)
        code = *rgb | direct;
    else if (const auto number = parseNumber<std::int64_t>(word))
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
