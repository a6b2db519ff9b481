#include "core/catalog/family.h"

#include "core/catalog/part_builder.h"

#include <fmt/format.h>

#include <charconv>

namespace trunnion {
namespace {

void addPiece(PartBuilder& part, const Piece& piece, Material otherwise) {
    part.stuff = part.madeOf(piece.material.value_or(otherwise));
    if (piece.colour)
        part.stuff.colour = piece.colour;
    part.at(piece.pose, [&] { piece.shape(part, piece.dimensions); });
    if (const auto unused = piece.dimensions.unused())
        throw BadPart{Text::tr("Its shape has no use for “%1”. Leave it out.").arg(*unused)};
}

} // namespace

std::string familyKeyOf(const PartType& type) {
    return folded(type.text().substr(0, type.text().find('.')));
}

std::optional<std::vector<double>> parseSize(std::string_view text) {
    std::vector<double> numbers;
    for (const char *next = text.data(), *end = next + text.size(); next != end;) {
        if (!numbers.empty() && *next++ != 'x')
            return std::nullopt;
        const auto [rest, error] = std::from_chars(next, end, numbers.emplace_back());
        if (error == std::errc::invalid_argument)
            return std::nullopt;
        if (error == std::errc::result_out_of_range || std::isnan(numbers.back()))
            numbers.back() = infinity;
        next = rest;
    }
    return numbers;
}

PartType Family::typeOf(const std::vector<double>& size) const {
    return PartType(size.empty() ? key : fmt::format("{}.{}", key, fmt::join(size, "x")));
}

CatalogEntry Family::entryFor(const std::vector<double>& size) const {
    CatalogEntry entry{typeOf(size), name, key, system, {}, category, note, false, estimated, own};
    for (const double number : size)
        entry.name = entry.name.arg(number);
    if (own && !size.empty())
        entry.name = Text::tr("%1, size %2").arg(name).arg(entry.type.text().substr(key.size() + 1));
    if (const auto known = std::ranges::find(listed, size, &ListedSize::size); known != listed.end()) {
        entry.number = known->number;
        entry.essential = known->essential;
    }
    return entry;
}

std::vector<double> Family::sizeIn(const PartType& type) const {
    const std::string text = folded(type.text());
    const auto size = parseSize(std::string_view(text).substr(std::min(key.size() + 1, text.size())));
    if (!size || size->size() != sizeKeys.size())
        throw BadPart{
            (sizeKeys.empty() ? Text::tr("It comes in one size. Write %1.") : Text::tr("Write its size as in %1."))
                .arg(typeOf(listed[listed.size() / 2].size).text())};
    return *size;
}

Dimensions Family::dimensionsAt(const std::vector<double>& size) const {
    const auto special = std::ranges::find(listed, size, &ListedSize::size);
    Dimensions dimensions = special != listed.end() ? special->dimensions : pieces.front().dimensions;
    for (std::size_t i = 0; i < size.size(); ++i)
        dimensions.set(sizeKeys[i], size[i]);
    return dimensions;
}

PartDefinition Family::build(const PartType& type, const Fitting& fitting) const {
    const std::vector<double> size = sizeIn(type);
    std::vector<Piece> sized = pieces;
    sized.front().dimensions = dimensionsAt(size);

    PartBuilder part({.type = type,
                      .name = entryFor(size).name,
                      .family = key,
                      .system = system,
                      .fitting = fitting,
                      .colour = colour,
                      .paint = paint,
                      .material = material,
                      .friction = 0,
                      .bendable = bendable});
    for (const Piece& piece : sized)
        addPiece(part, piece, material);
    if (bendable || formedRadius != 0)
        part.bend(bendable ? fitting.bendRadius : formedRadius);
    if (mirrored)
        part.mirror();
    PartDefinition made = std::move(part).finish();
    if (made.solids.empty() || !(made.mass.mass > Grams(0)))
        throw BadPart{Text::tr("It has no body. Give it some thickness.")};
    for (const Piece& piece : pieces)
        made.friction = std::max(made.friction, factsOf(piece.material.value_or(material)).friction);
    return made;
}

} // namespace trunnion
