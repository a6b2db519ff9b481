#include "core/catalog/family.h"

#include "core/base/words.h"
#include "core/catalog/part_builder.h"

#include <fmt/format.h>

#include <charconv>

namespace trunnion {
namespace {

std::optional<std::vector<double>> numbersIn(std::string_view text) {
    std::vector<double> numbers;
    for (const char *next = text.data(), *end = next + text.size(); next != end;) {
        if (*next++ != (numbers.empty() ? '.' : 'x'))
            return std::nullopt;
        const auto [rest, error] = std::from_chars(next, end, numbers.emplace_back());
        if (error == std::errc::invalid_argument)
            return std::nullopt;
        if (error == std::errc::result_out_of_range)
            numbers.back() = infinity;
        next = rest;
    }
    return numbers;
}

} // namespace

std::string familyKeyOf(const PartType& type) {
    return folded(type.text().substr(0, type.text().find('.')));
}

PartType Family::typeOf(const std::vector<double>& size) const {
    return PartType(size.empty() ? key : fmt::format("{}.{}", key, fmt::join(size, "x")));
}

Text Family::nameOf(const std::vector<double>& size) const {
    Text text = name;
    for (const double number : size)
        text = text.arg(number);
    return text;
}

std::vector<double> Family::sizeIn(const PartType& type) const {
    const auto size = numbersIn(std::string_view(folded(type.text())).substr(key.size()));
    if (!size || size->size() != sizeKeys.size())
        throw BadPart{
            (sizeKeys.empty() ? Text::tr("It comes in one size. Write %1.") : Text::tr("Write its size as in %1."))
                .arg(typeOf(listed.front().size).text())};
    return *size;
}

PartDefinition Family::build(const PartType& type, const Fitting& fitting) const {
    const std::vector<double> size = sizeIn(type);
    std::vector<Piece> sized = pieces;
    if (const auto special = std::ranges::find(listed, size, &ListedSize::size); special != listed.end())
        sized.front().dimensions = special->dimensions;
    for (std::size_t i = 0; i < size.size(); ++i)
        sized.front().dimensions.set(sizeKeys[i], size[i]);

    PartBuilder part({.type = type,
                      .name = nameOf(size),
                      .family = key,
                      .system = system,
                      .fitting = fitting,
                      .colour = colour,
                      .material = material,
                      .friction = factsOf(material).friction});
    for (const Piece& piece : sized) {
        part.frame = piece.pose;
        part.stuff = part.madeOf(piece.material.value_or(material));
        if (piece.colour)
            part.stuff.colour = piece.colour;
        piece.shape(part, piece.dimensions);
        if (const auto unused = piece.dimensions.unused())
            throw BadPart{Text::tr("Its shape has no use for “%1”.").arg(*unused)};
    }
    return std::move(part).finish();
}

} // namespace trunnion
