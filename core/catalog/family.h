#pragma once

#include "core/catalog/dimensions.h"
#include "core/catalog/part_definition.h"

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
    Dimensions dimensions; ///< Those of the family's first piece, with what is special to this size.
};

/// Parts that differ only in size, as a parts file describes them. A type is its key, then ".", then the size.
struct Family {
    std::string key;
    Text name; ///< The size fills its %1, %2 and %3.
    PartSystem system = PartSystem::Classic;
    Material material = Material::Steel;
    Colour colour;
    std::vector<std::string> sizeKeys; ///< The first piece's dimensions that a type gives, parted by "x".
    std::vector<Piece> pieces;
    std::vector<ListedSize> listed;

    [[nodiscard]] PartType typeOf(const std::vector<double>& size) const;
    [[nodiscard]] Text nameOf(const std::vector<double>& size) const;
    /// The size that follows the key in `type`. Throws BadPart.
    [[nodiscard]] std::vector<double> sizeIn(const PartType& type) const;
    /// Throws BadPart.
    [[nodiscard]] PartDefinition build(const PartType& type, const Fitting& fitting) const;
};

/// What comes before the size.
std::string familyKeyOf(const PartType& type);

} // namespace trunnion
