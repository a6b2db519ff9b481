#pragma once

#include "core/properties/property.h"

#include <span>

namespace trunnion {
namespace property {

// Of a part whose definition has a RouteKind. Read them through core/assembly/routes.h.
extern const Property<RouteStops> route;
extern const Property<Millimetres> cordLength;
extern const Property<Millimetres> restLength;
extern const Property<NewtonsPerMillimetre> stiffness;

// Of a driven part or a motor. Read them through core/assembly/drives.h.
extern const Property<TorqueCurve> driveCurve;
extern const Property<double> driveTurns;
extern const Property<bool> drivePowered;
extern const Property<Seconds> driveOffAfter;

/// A part is pushed along its own Z axis when its distance is set: a linear servo, such as a gear selector.
extern const Property<Millimetres> pushDistance;
extern const Property<MillimetresPerSecond> pushSpeed;
extern const Property<Newtons> pushMaxForce;

/// Of a gear. A mesh takes the lower of its two gears' where either is set, and else the model's `gearEfficiency`.
extern const Property<double> efficiency;

extern const Property<double> gearEfficiency;
extern const Property<bool> motionOnly;

} // namespace property

std::span<const PropertyDescriptor* const> transmissionProperties();

} // namespace trunnion
