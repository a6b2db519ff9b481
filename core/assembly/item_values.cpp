#include "core/assembly/item_values.h"

#include "core/catalog/item_facts.h"
#include "core/model/node_properties.h"
#include "core/model/scene_properties.h"

#include <algorithm>

namespace trunnion {

bool itemHas(ItemKind kind, const PropertyDescriptor& property) {
    return property.items.empty() || std::ranges::count(property.items, kind) > 0;
}

Value usualValue(ItemKind kind, const PropertyDescriptor& property) {
    const ItemFacts& facts = factsOf(kind);
    if (&property == &property::size)
        return facts.size;
    if (&property == &property::colour)
        return facts.colour;
    if (&property == &property::intensity)
        return facts.intensity;
    return property.fallback;
}

} // namespace trunnion
