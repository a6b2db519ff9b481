#pragma once

#include "core/catalog/catalog.h"

#include <unordered_map>

namespace trunnion {

/// Letters and digits alone, in lower case: how headings, names and colours are compared.
std::string squashed(std::string_view words);

/// Finds the parts and colours that people write in their lists.
class PartNames {
public:
    explicit PartNames(const Catalog& catalog);

    /// By type, by the maker's number or by name. Refuses words that fit no part, or several.
    [[nodiscard]] Result<PartType> partCalled(std::string_view words) const;
    /// An LDraw colour, by name, by code or as "#rrggbb".
    [[nodiscard]] std::optional<Colour> colourCalled(std::string_view words) const;

private:
    [[nodiscard]] std::optional<PartType> partOfType(const std::string& type) const;

    const Catalog& catalog_;
    std::unordered_map<std::string, std::vector<PartType>> listed_;
    std::unordered_map<std::string, Colour> colours_;
};

} // namespace trunnion
