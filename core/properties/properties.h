#pragma once

#include "core/properties/property.h"

#include <map>

namespace trunnion {

/// The properties that have been set on one thing.
class Properties {
public:
    struct Entry {
        const PropertyDescriptor* property;
        Value value;
        friend bool operator==(const Entry&, const Entry&) = default;
    };

    /// Null when unset.
    [[nodiscard]] const Value* valueOf(const PropertyDescriptor& property) const;

    template <class T>
    [[nodiscard]] std::optional<T> find(const Property<T>& property) const {
        const Value* value = valueOf(property);
        return value == nullptr ? std::nullopt : std::optional(fromValue<T>(*value));
    }

    template <class T>
    [[nodiscard]] T get(const Property<T>& property) const {
        const Value* value = valueOf(property);
        return fromValue<T>(value == nullptr ? property.fallback : *value);
    }

    template <class T>
    void set(const Property<T>& property, const std::type_identity_t<T>& value) {
        assign(property, toValue(value));
    }

    /// Sets a value that has passed the property's check, or unsets it.
    void assign(const PropertyDescriptor& property, std::optional<Value> value);

    /// In the order of their keys.
    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

    /// Properties that this version does not know, kept to be written back.
    std::map<std::string, RawJson> unknown;

    friend bool operator==(const Properties&, const Properties&) = default;

private:
    std::vector<Entry> entries_;
};

} // namespace trunnion
