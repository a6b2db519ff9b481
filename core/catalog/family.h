#pragma once

#include "core/catalog/catalog.h"
#include "core/catalog/dimensions.h"

namespace trunnion {

class PartBuilder;

/// One shape of a part.
struct Piece {
    void (*shape)(PartBuilder&, const Dimensions&) = nullptr;
    Dimensions dimensions;
    Pose pose;
    std::optional<Material> material;
    std::optional<Colour> colour;
};

/// A size of a family that the catalogue lists.
struct ListedSize {
    std::vector<double> size;
    std::string number;
    bool essential = false;
    Dimensions dimensions; ///< Those of the family's first piece, with what is special to this size.
};

/// Parts that differ only in size, as a parts file describes them. A type is its key, then ".", then the size.
struct Family {
    std::string key;
    Text name; ///< The size fills its %1, %2 and %3.
    Text note;
    PartSystem system = PartSystem::Classic;
    PartCategory category = PartCategory::Other;
    Material material = Material::Steel;
    Paint paint = Paint::None;
    Colour colour;
    bool estimated = false;
    bool bendable = false;
    Millimetres formedRadius = 0;      ///< Of a part that is made bent.
    bool mirrored = false;             ///< The mirror image of what its pieces describe.
    std::string otherHand;             ///< The key of a handed family's twin.
    std::vector<std::string> sizeKeys; ///< The first piece's dimensions that a type gives, parted by "x".
    std::vector<Piece> pieces;
    std::vector<ListedSize> listed; ///< Smallest first, and never empty.
    RawJson recipe;                 ///< The JSON that it came from.
    bool own = false;               ///< A user's, not built in.

    [[nodiscard]] PartType typeOf(const std::vector<double>& size) const;
    [[nodiscard]] CatalogEntry entryFor(const std::vector<double>& size) const;
    /// The size that follows the key in `type`. Throws BadPart.
    [[nodiscard]] std::vector<double> sizeIn(const PartType& type) const;
    /// The first piece's dimensions at one size.
    [[nodiscard]] Dimensions dimensionsAt(const std::vector<double>& size) const;
    /// Throws BadPart.
    [[nodiscard]] PartDefinition build(const PartType& type, const Fitting& fitting) const;
};

/// What comes before the size.
std::string familyKeyOf(const PartType& type);
/// Reads "11x5"; nothing if it is anything else than numbers parted by "x".
std::optional<std::vector<double>> parseSize(std::string_view text);

} // namespace trunnion
