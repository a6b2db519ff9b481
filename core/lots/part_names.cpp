#include "core/lots/part_names.h"

#include "core/catalog/ldraw_parts.h"

#include <boost/algorithm/string/replace.hpp>

#include <regex>

namespace trunnion {
namespace {

/// Sizes keep their decimal points, so that "Rod, 12.7 mm" is not "Rod, 127 mm".
std::string partKey(std::string_view words) {
    static const std::regex decimal("([0-9])[.,]([0-9])");
    return squashed(std::regex_replace(boost::replace_all_copy(std::string(words), "×", "x"), decimal, "$1point$2"));
}

std::string colourKey(std::string_view words) {
    return boost::replace_all_copy(squashed(words), "gray", "grey");
}

/// A spreadsheet may show the number 3001 as "3,001" or "3001.00".
std::string asPartNumber(const std::string& words) {
    static const std::regex formatted("([0-9]{1,3})[., ']?([0-9]{3})?(?:[.,]0{1,2})?");
    std::smatch match;
    return std::regex_match(words, match, formatted) ? match.str(1) + match.str(2) : words;
}

} // namespace

std::string squashed(std::string_view words) {
    std::string letters = folded(words);
    std::erase_if(letters, [](unsigned char letter) { return letter < 128 && std::isalnum(letter) == 0; });
    return letters;
}

PartNames::PartNames(const Catalog& catalog) : catalog_(catalog) {
    for (const CatalogEntry& entry : catalog.entries()) {
        if (entry.system == PartSystem::LDraw)
            continue;
        listed_[partKey(entry.name.english())].push_back(entry.type);
        if (!entry.number.empty())
            listed_[partKey(entry.number)].push_back(entry.type);
    }
    for (const auto& [code, named] : catalog.library()->colours().named()) {
        colours_[colourKey(named.name)] = named.colour;
        colours_[ldraw::toText(code)] = named.colour;
    }
}

Result<PartType> PartNames::partCalled(std::string_view words) const {
    constexpr std::size_t longest = 200;
    const std::string plain = asPartNumber(folded(words.substr(0, longest)));
    if (const std::optional<PartType> type = partOfType(plain))
        return *type;
    if (const auto found = listed_.find(partKey(plain)); found != listed_.end()) {
        const std::vector<PartType>& types = found->second;
        if (types.size() > 1)
            return refuse(Text::tr("“%1” could be %2 or %3. Write one of those.")
                              .arg(std::string(words))
                              .arg(types[0].text())
                              .arg(types[1].text()));
        return types.front();
    }
    if (catalog_.library()->find(plain + ".dat") != nullptr)
        return PartType(plain + ".dat");
    return refuse(
        Text::tr("No part is called “%1”. Write its type or its number.").arg(std::string(words.substr(0, longest))));
}

std::optional<PartType> PartNames::partOfType(const std::string& type) const {
    // Making an LDraw part reads all its files, and the user may own one that the library lacks.
    if (isLdrawType(PartType(type)))
        return PartType(ldraw::fileName(type));
    const auto part = catalog_.find(PartType(type));
    return part && !(*part)->missing && (*part)->isCounted() ? std::optional((*part)->type) : std::nullopt;
}

std::optional<Colour> PartNames::colourCalled(std::string_view words) const {
    if (words.starts_with('#'))
        return parseColour(words);
    const auto found = colours_.find(colourKey(asPartNumber(std::string(words.substr(0, 100)))));
    return found == colours_.end() ? std::nullopt : std::optional(found->second);
}

} // namespace trunnion
