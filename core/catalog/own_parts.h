#pragma once

#include "core/catalog/catalog.h"
#include "core/catalog/dimensions.h"
#include "core/geometry/indexed_mesh.h"

/// Writes the parts files of users' own parts.
namespace trunnion {

/// What any part of one's own is given.
struct OwnPart {
    std::string key;
    std::string name;
    Material material = Material::Steel;
};

/// A key made from a name, that no part of the catalogue has.
std::string freeKeyFor(const Catalog& catalog, std::string_view name);

struct DimensionValue {
    const Dimension* dimension = nullptr;
    double value = 0;
};

/// The numbers that shape the main piece of a part from `catalog`, those of its size first.
std::vector<DimensionValue> dimensionsOf(const Catalog& catalog, const PartDefinition& part);

/// A part like `model`, with some dimensions changed.
RawJson variantRecipe(const OwnPart& own, const Catalog& catalog, const PartDefinition& model,
                      const std::vector<DimensionValue>& changes);

/// A part of any shape. Its sockets are holes, bosses and rods; bosses are numbered first.
RawJson meshRecipe(const OwnPart& own, PartSystem system, const IndexedMesh& mesh, std::vector<Socket> sockets);

/// A parts file that holds one recipe, laid out for people to edit.
std::string partsFileOf(const RawJson& recipe);

} // namespace trunnion
