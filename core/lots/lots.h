#pragma once

#include "core/assembly/document.h"

#include <span>

namespace trunnion {

/// All the parts of one type and colour.
struct Lot {
    const PartDefinition* definition = nullptr; ///< As it comes from the box: unbent, and with no nuts.
    Colour colour;
    std::string number; ///< The maker's, if there is one.
    PartCategory category = PartCategory::Other;
    Text colourName;
    int quantity = 0;
    Millimetres length = 0; ///< Of cords, chains, belts, bands and springs, all together.
    Grams mass;             ///< Of them all, without their `extra_mass`.
    PartIndices parts;      ///< For nuts and washers, these include the bolts that they are on.

    [[nodiscard]] const PartType& type() const { return definition->type; }
    /// Pieces, or metres of what is sold by length.
    [[nodiscard]] double amount() const;
};

/// Cord and chain are cut to fit.
bool isSoldByLength(const PartDefinition& part);

/// The lots of these parts and of the nuts and washers on them, in the order of the catalogue's categories.
std::vector<Lot> lotsOf(const Document& document, std::span<const PartIndex> parts);

/// How many distinct pairs of type and colour the placed parts have. A bolt and its nuts are one part here.
std::size_t countLots(const Layout& layout);

} // namespace trunnion
