#pragma once

#include "core/site/definitions.h"

/// Items as what construction parts are made of.
namespace trunnion::site {

/// Makes parts of an item: its weight sets their mass, its metal their shine and its tint their colour. Null gives
/// them their usual material back.
Result<Edit> makePartsOf(const Bench& bench, const NodeIds& ids, const ItemData* item);

/// Brings the parts that are made of an item up to date with a change of the definitions.
void refreshMaterials(Workpiece& work, const Bench& bench, const Definitions& before, const Definitions& after);

/// Gives its figures to each part that only names its item, as in a file that was written by hand.
Result<> fillInMaterials(Document& document);

/// The item that stands for one of the catalogue's materials has that material's key as its last word.
bool standsFor(const ItemData& item, const MaterialFacts& material);

/// What a gram is worth, of the item that a part is made of, or else of its usual material.
double valuePerGram(const Definitions& definitions, const ItemId& item, Material usual);

} // namespace trunnion::site
