#include "core/model/transmission_properties.h"

namespace trunnion {
namespace property {

const Property<RouteStops> route{{.key = "route",
                                  .label = Text::tr("Route"),
                                  .help = Text::tr("The parts that it is tied to and led over, in order."),
                                  .subject = Subject::Route,
                                  .fallback = RouteStops()}};
const Property<Millimetres> cordLength{
    {.key = "cord_length",
     .label = Text::tr("Cord length"),
     .help = Text::tr("The length that is not wound on a drum. When unset, the cord is just taut."),
     .subject = Subject::Cord,
     .fallback = 100.0,
     .optional = true,
     .unit = Unit::Millimetre,
     .minimum = 0,
     .maximum = 1e6}};
const Property<Millimetres> restLength{
    {.key = "rest_length",
     .label = Text::tr("Rest length"),
     .help = Text::tr("Its length with no load. A rubber band's is measured all the way round."),
     .subject = Subject::Elastic,
     .fallback = 50.8,
     .unit = Unit::Millimetre,
     .minimum = 0,
     .maximum = 1e6}};
const Property<NewtonsPerMillimetre> stiffness{
    {.key = "stiffness",
     .label = Text::tr("Stiffness"),
     .help = Text::tr("The tension that each millimetre beyond its rest length adds."),
     .subject = Subject::Elastic,
     .fallback = 0.1,
     .unit = Unit::NewtonPerMillimetre,
     .minimum = 0,
     .maximum = 1e4}};

const Property<TorqueCurve> driveCurve{
    {.key = "drive.curve",
     .label = Text::tr("Torque curve"),
     .help = Text::tr("The most torque that the motor gives at each speed. It holds its speed while that is enough."),
     .fallback = TorqueCurve{{Rpm(0), NewtonMetres(0.5)}, {Rpm(100), NewtonMetres(0)}},
     .optional = true}};
const Property<double> driveTurns{
    {.key = "drive.turns",
     .label = Text::tr("Clockwork turns"),
     .help = Text::tr("Makes the drive clockwork, whose torque fades to nothing over this many turns."),
     .fallback = 200.0,
     .optional = true,
     .minimum = 0.01,
     .maximum = 1e9}};
const Property<bool> drivePowered{{.key = "drive.powered",
                                   .label = Text::tr("Power"),
                                   .help = Text::tr("Without power the drive gives no torque, and turns freely."),
                                   .fallback = true}};
const Property<Seconds> driveOffAfter{{.key = "drive.off_after",
                                       .label = Text::tr("Power off after"),
                                       .help = Text::tr("Cuts the power this long into a run."),
                                       .fallback = 5.0,
                                       .optional = true,
                                       .unit = Unit::Second,
                                       .minimum = 0,
                                       .maximum = 1e9}};

const Property<Millimetres> pushDistance{
    {.key = "push.distance",
     .label = Text::tr("Push"),
     .help = Text::tr("Slides the part this far along its own Z axis and holds it there, as a gear selector does."),
     .subject = Subject::JointOwner,
     .fallback = 0.0,
     .optional = true,
     .unit = Unit::Millimetre,
     .minimum = -1e4,
     .maximum = 1e4}};
const Property<MillimetresPerSecond> pushSpeed{{.key = "push.speed",
                                                .label = Text::tr("Push speed"),
                                                .help = Text::tr("How fast it slides there."),
                                                .subject = Subject::JointOwner,
                                                .fallback = 50.0,
                                                .unit = Unit::MillimetrePerSecond,
                                                .minimum = 0.001,
                                                .maximum = 1e5}};
const Property<Newtons> pushMaxForce{{.key = "push.max_force",
                                      .label = Text::tr("Force limit"),
                                      .help = Text::tr("The push stalls when it would need more than this."),
                                      .subject = Subject::JointOwner,
                                      .fallback = 50.0,
                                      .unit = Unit::Newton,
                                      .minimum = 0,
                                      .maximum = 1e6}};

const Property<double> efficiency{
    {.key = "efficiency",
     .label = Text::tr("Efficiency"),
     .help = Text::tr("The share of the power that this gear's meshes pass on. When unset, the model's."),
     .subject = Subject::Gear,
     .fallback = 0.95,
     .optional = true,
     .minimum = 0.01,
     .maximum = 1}};
const Property<double> gearEfficiency{
    {.key = "gear_efficiency",
     .label = Text::tr("Gear efficiency"),
     .help = Text::tr("The share of the power that each mesh passes on. 1 loses none."),
     .subject = Subject::Settings,
     .fallback = 1.0,
     .minimum = 0.01,
     .maximum = 1}};
const Property<bool> motionOnly{
    {.key = "motion_only",
     .label = Text::tr("Motion only"),
     .help = Text::tr("Drives keep their speeds, with no weight, forces or contacts. Hours run in seconds."),
     .subject = Subject::Settings,
     .fallback = false}};

} // namespace property

std::span<const PropertyDescriptor* const> transmissionProperties() {
    using namespace property;
    static constexpr std::array<const PropertyDescriptor*, 10> all{
        &route,     &cordLength,   &restLength, &stiffness,      &pushDistance,
        &pushSpeed, &pushMaxForce, &efficiency, &gearEfficiency, &motionOnly};
    return all;
}

} // namespace trunnion
