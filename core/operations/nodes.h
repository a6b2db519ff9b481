#pragma once

#include "core/operations/edit.h"

namespace trunnion {

/// Sets a property, or with no value unsets it.
struct Assignment {
    const PropertyDescriptor* property = nullptr;
    std::optional<Value> value;
};

template <class T>
Assignment assign(const Property<T>& property, const std::type_identity_t<T>& value) {
    return {&property, toValue(value)};
}

struct NewPart {
    PartType type;
    Pose pose;
    Properties properties;
    NodeId id; ///< When empty, a fresh one.
};

Result<Edit> createParts(const Bench& bench, std::vector<NewPart> parts);

/// A group keeps the properties that anything can have, and passes the others on to its contents.
Result<Edit> setProperties(const Bench& bench, const NodeIds& ids, const std::vector<Assignment>& assignments,
                           const std::map<std::string, RawJson>& unknown = {});

/// Applies a rigid motion of the world to parts, instances and the contents of groups.
Result<Edit> moveNodes(const Bench& bench, const NodeIds& ids, const Pose& motion);

/// Puts placed parts at poses of their own, as posing a mechanism does. Instances keep the poses of their parts.
Result<Edit> poseParts(const Bench& bench, const PartPoses& poses);

Result<Edit> deleteNodes(const Bench& bench, const NodeIds& ids);

} // namespace trunnion
