#pragma once

#include "core/catalog/item_facts.h"
#include "core/catalog/part_definition.h"

namespace trunnion {

/// A scene item at its usual size. Flat ones face -Y; the Entrance's arrow and the Camera's lens point along +Y.
PartDefinition itemDefinition(const ItemFacts& facts);

/// The same item at another size, with `prototype`'s mesh. `prototype` must outlive it.
PartDefinition resizedItem(const PartDefinition& prototype, const Vec3& wanted);

} // namespace trunnion
