#include "core/properties/properties.h"

#include <algorithm>

namespace trunnion {

const Value* Properties::valueOf(const PropertyDescriptor& property) const {
    for (const Entry& entry : entries_)
        if (entry.property == &property)
            return &entry.value;
    return nullptr;
}

void Properties::assign(const PropertyDescriptor& property, std::optional<Value> value) {
    std::erase_if(entries_, [&](const Entry& entry) { return entry.property == &property; });
    if (!value || (!property.optional && *value == property.fallback))
        return;
    const auto later = [&](const Entry& entry) { return entry.property->key > property.key; };
    entries_.insert(std::find_if(entries_.begin(), entries_.end(), later), {&property, std::move(*value)});
}

} // namespace trunnion
