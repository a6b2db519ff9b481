#include "core/assembly/part_values.h"

#include "core/assembly/item_values.h"
#include "core/model/node_properties.h"
#include "core/model/transmission_properties.h"

#include <algorithm>

namespace trunnion {

bool canHave(const PartDefinition& part, const PropertyDescriptor& property) {
    switch (property.subject) {
    case Subject::Anything:
        return true;
    case Subject::Part:
        return &property == &property::colour || (part.route ? &property == &property::step : !part.item);
    case Subject::JointOwner:
        return std::ranges::any_of(part.sockets, [](const Socket& socket) { return socket.type != SocketType::Hole; });
    case Subject::Bolt:
        return part.isBolt();
    case Subject::Bendable:
        return part.bendable;
    case Subject::Gear:
        return !part.teeth.empty();
    case Subject::Route:
        return part.route.has_value();
    case Subject::Cord:
        return part.route == RouteKind::Cord;
    case Subject::Elastic:
        return part.route == RouteKind::Spring || part.route == RouteKind::RubberBand;
    case Subject::Item:
        return part.item && itemHas(*part.item, property);
    case Subject::Settings:
    case Subject::Internal:
        break;
    }
    return false;
}

std::optional<Value> ratedValue(const PartDefinition& part, const Properties& set, const PropertyDescriptor& property) {
    if (!part.motor)
        return std::nullopt;
    if (&property == &property::driveRpm)
        return part.motor->rpm.value;
    if (&property == &property::driveCurve && !set.find(property::driveStallTorque))
        return part.motor->curve;
    if (&property == &property::driveTurns && part.motor->turns)
        return *part.motor->turns;
    return std::nullopt;
}

} // namespace trunnion
