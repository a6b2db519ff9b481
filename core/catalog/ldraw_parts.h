#pragma once

#include "core/catalog/catalog.h"
#include "core/ldraw/source.h"

namespace trunnion {

/// Whether a type is the name of an LDraw file.
bool isLdrawType(const PartType& type);
/// "3647" for "3647.dat".
std::string ldrawNumberOf(const PartType& type);

/// The entries for Catalog::listLibrary(). It reads the head of every part.
std::vector<CatalogEntry> ldrawEntries(const ldraw::Library& library);
CatalogEntry ldrawEntry(const ldraw::Heading& heading);

/// The texts of a part that a model embeds, and of the embedded files that it uses, by name.
using EmbeddedTexts = std::map<std::string, std::string>;
RawJson ldrawRecipe(const EmbeddedTexts& texts);
/// Nothing for a recipe of another kind.
std::optional<EmbeddedTexts> embeddedTextsOf(const RawJson& recipe);

/// The part in the file that `type` names; nothing if there is none.
Result<std::optional<PartDefinition>>
ldrawDefinition(const PartType& type, std::shared_ptr<const ldraw::Library> library, const EmbeddedTexts& embedded);
Solid solidFilling(const Box& box);
PartDefinition distorted(const PartDefinition& prototype, const Mat3& distortion);

} // namespace trunnion
