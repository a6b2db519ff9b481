#pragma once

#include "core/properties/property.h"

#include <span>

namespace trunnion {

/// On a bolt: clamped tight, or lock-nutted as a pivot. On a boss: set screw tight, or loose on its rod.
enum class Tightness { Fixed, Hinge };

/// Replaces the joints that follow from a bolt, rod or boss.
enum class JointOverride { None, Fixed, Hinge, Slider, Cylindrical, Free };

/// A building step of the model or of one submodel, from 1.
using StepNumber = Quantity<struct StepNumberTag>;

namespace property {

extern const Property<std::string> name;
extern const Property<bool> hidden;
extern const Property<bool> locked;

extern const Property<Colour> colour;
extern const Property<bool> grounded;
extern const Property<Grams> extraMass;
extern const Property<Millimetres> bendRadius;
extern const Property<StepNumber> step;

extern const Property<Tightness> joint;
extern const Property<Millimetres> grip;
extern const Property<JointOverride> jointOverride;
extern const Property<Degrees> limitMin;
extern const Property<Degrees> limitMax;

/// A part is driven when its speed is set. With a stall torque it is a DC motor; with an angle, a servo.
extern const Property<Rpm> driveRpm;
extern const Property<NewtonMetres> driveMaxTorque;
extern const Property<NewtonMetres> driveStallTorque;
extern const Property<Degrees> driveAngle;
extern const Property<NewtonMetres> loadTorque;
extern const Property<NewtonMetres> brakeTorque;
extern const Property<NodeId> against;

extern const Property<bool> contacts;
extern const Property<double> jointFriction;

extern const Property<RawJson> recipe;

} // namespace property

/// In the order that the inspector and the file list them.
std::span<const PropertyDescriptor* const> allProperties();

/// Null for a key that this version does not know.
const PropertyDescriptor* findProperty(std::string_view key);

} // namespace trunnion
