#include "core/model/node_properties.h"

#include "core/model/joining_properties.h"
#include "core/model/ldraw_properties.h"
#include "core/model/material_properties.h"
#include "core/model/scene_properties.h"
#include "core/model/transmission_properties.h"

namespace trunnion {
namespace property {

const Property<std::string> name{{.key = "name",
                                  .label = Text::tr("Name"),
                                  .help = Text::tr("What the outliner and messages call it."),
                                  .subject = Subject::Anything,
                                  .fallback = std::string()}};
const Property<bool> hidden{{.key = "hidden",
                             .label = Text::tr("Hidden"),
                             .help = Text::tr("Not drawn, but still part of the mechanism."),
                             .subject = Subject::Anything,
                             .fallback = false}};
const Property<bool> locked{{.key = "locked",
                             .label = Text::tr("Locked"),
                             .help = Text::tr("Refuses to be moved or deleted."),
                             .subject = Subject::Anything,
                             .fallback = false}};

const Property<Colour> colour{{.key = "colour",
                               .label = Text::tr("Colour"),
                               .help = Text::tr("Replaces the part's usual colour."),
                               .fallback = Colour{},
                               .optional = true}};
const Property<bool> grounded{{.key = "grounded",
                               .label = Text::tr("Grounded"),
                               .help = Text::tr("Fixed to the world, with all that is bolted tight to it."),
                               .fallback = false}};
const Property<Grams> extraMass{{.key = "extra_mass",
                                 .label = Text::tr("Extra mass"),
                                 .help = Text::tr("A point mass at the part's origin."),
                                 .fallback = 0.0,
                                 .unit = Unit::Gram,
                                 .minimum = 0,
                                 .maximum = 1e9}};
const Property<Millimetres> bendRadius{
    {.key = "bend_radius",
     .label = Text::tr("Bend radius"),
     .help = Text::tr("Curls the part along its length. A negative radius curls it the other way."),
     .subject = Subject::Bendable,
     .fallback = 0.0,
     .unit = Unit::Millimetre,
     .minimum = -1e5,
     .maximum = 1e5}};
const Property<StepNumber> step{{.key = "step",
                                 .label = Text::tr("Step"),
                                 .help = Text::tr("The building step in which it is fitted."),
                                 .fallback = 1.0,
                                 .minimum = 1,
                                 .maximum = 1e6,
                                 .whole = true}};

const Property<Tightness> joint{
    {.key = "joint",
     .label = Text::tr("Joint"),
     .help =
         Text::tr("A bolt is clamped tight, or lock-nutted as a pivot. A boss is tight on its rod, or turns on it."),
     .subject = Subject::JointOwner,
     .fallback = Choice{},
     .choices = {{"fixed", Text::tr("Tight")}, {"hinge", Text::tr("Pivot")}}}};
const Property<Millimetres> grip{
    {.key = "grip",
     .label = Text::tr("Grip"),
     .help = Text::tr("How much of the shank lies between head and nut. When unset, all of it."),
     .subject = Subject::Bolt,
     .fallback = 0.0,
     .optional = true,
     .unit = Unit::Millimetre,
     .minimum = 0,
     .maximum = 1e4}};
const Property<JointOverride> jointOverride{
    {.key = "override",
     .label = Text::tr("Override"),
     .help = Text::tr("Replaces the joint that follows from where the parts are."),
     .subject = Subject::JointOwner,
     .fallback = Choice{},
     .choices = {{"none", Text::tr("None")},
                 {"fixed", Text::tr("Fixed")},
                 {"hinge", Text::tr("Hinge")},
                 {"slider", Text::tr("Slider")},
                 {"cylindrical", Text::tr("Turn and slide")},
                 {"free", Text::tr("Free")}}}};
const Property<Degrees> limitMin{
    {.key = "limits.min",
     .label = Text::tr("Lowest angle"),
     .help = Text::tr("The joint stops here. Its angle runs from the first part's X axis to the second's."),
     .subject = Subject::JointOwner,
     .fallback = -90.0,
     .optional = true,
     .unit = Unit::Degree,
     .minimum = -1e6,
     .maximum = 1e6}};
const Property<Degrees> limitMax{
    {.key = "limits.max",
     .label = Text::tr("Highest angle"),
     .help = Text::tr("The joint stops here. Its angle runs from the first part's X axis to the second's."),
     .subject = Subject::JointOwner,
     .fallback = 90.0,
     .optional = true,
     .unit = Unit::Degree,
     .minimum = -1e6,
     .maximum = 1e6}};

const Property<Rpm> driveRpm{{.key = "drive.rpm",
                              .label = Text::tr("Drive"),
                              .help = Text::tr("Turns the part about its own Z axis at this speed."),
                              .fallback = 30.0,
                              .optional = true,
                              .unit = Unit::Rpm,
                              .minimum = -1e5,
                              .maximum = 1e5}};
const Property<NewtonMetres> driveMaxTorque{{.key = "drive.max_torque",
                                             .label = Text::tr("Torque limit"),
                                             .help = Text::tr("The drive stalls when it would need more than this."),
                                             .fallback = 20.0,
                                             .unit = Unit::NewtonMetre,
                                             .minimum = 0,
                                             .maximum = 1e6}};
const Property<NewtonMetres> driveStallTorque{
    {.key = "drive.stall_torque",
     .label = Text::tr("Motor stall torque"),
     .help = Text::tr("Makes the drive a DC motor, whose torque falls from this at rest to nothing at its speed."),
     .fallback = 0.5,
     .optional = true,
     .unit = Unit::NewtonMetre,
     .minimum = 0,
     .maximum = 1e6}};
const Property<Degrees> driveAngle{
    {.key = "drive.angle",
     .label = Text::tr("Servo angle"),
     .help = Text::tr("Makes the drive a servo, which turns this far at its speed and holds there."),
     .fallback = 90.0,
     .optional = true,
     .unit = Unit::Degree,
     .minimum = -1e6,
     .maximum = 1e6}};
const Property<NewtonMetres> loadTorque{{.key = "load_torque",
                                         .label = Text::tr("Load torque"),
                                         .help = Text::tr("A constant torque about the part's own Z axis."),
                                         .fallback = 0.0,
                                         .unit = Unit::NewtonMetre,
                                         .minimum = -1e6,
                                         .maximum = 1e6}};
const Property<NewtonMetres> brakeTorque{
    {.key = "brake_torque",
     .label = Text::tr("Brake torque"),
     .help = Text::tr("Dry friction about the part's own Z axis: it holds still against any smaller torque."),
     .fallback = 0.0,
     .unit = Unit::NewtonMetre,
     .minimum = 0,
     .maximum = 1e6}};
const Property<NodeId> against{
    {.key = "against",
     .label = Text::tr("Acts against"),
     .help = Text::tr("What the drive, load and brake push on. When unset, what the part turns in."),
     .fallback = NodeId()}};

const Property<bool> contacts{{.key = "contacts",
                               .label = Text::tr("Contacts"),
                               .help = Text::tr("Parts collide with each other and with the floor."),
                               .subject = Subject::Settings,
                               .fallback = true}};
const Property<double> jointFriction{
    {.key = "joint_friction",
     .label = Text::tr("Joint friction"),
     .help = Text::tr("The coefficient of friction in pivots and bearings. 0 loses no energy."),
     .subject = Subject::Settings,
     .fallback = 0.1,
     .minimum = 0,
     .maximum = 2}};

const Property<RawJson> recipe{{.key = "recipe", .subject = Subject::Internal, .fallback = RawJson{}}};

} // namespace property

std::span<const PropertyDescriptor* const> allProperties() {
    using namespace property;
    static const std::vector<const PropertyDescriptor*> all = [] {
        std::vector<const PropertyDescriptor*> list{
            &name,       &colour,        &grounded,   &joint,        &driveRpm,      &driveMaxTorque, &driveStallTorque,
            &driveCurve, &driveTurns,    &driveAngle, &drivePowered, &driveOffAfter, &loadTorque,     &brakeTorque,
            &against,    &extraMass,     &bendRadius, &grip,         &jointOverride, &limitMin,       &limitMax,
            &contacts,   &jointFriction, &recipe};
        for (const auto more : {transmissionProperties(), joiningProperties(), sceneProperties(), ldrawProperties()})
            list.insert(list.end(), more.begin(), more.end());
        list.insert(list.end(), {&materialItem, &materialDensity, &materialShine, &step, &hidden, &locked});
        return list;
    }();
    return all;
}

const PropertyDescriptor* findProperty(std::string_view key) {
    for (const PropertyDescriptor* property : allProperties())
        if (property->key == key)
            return property;
    return nullptr;
}

} // namespace trunnion
