#include "core/playback/drive_dial.h"

#include "core/model/node_properties.h"

namespace trunnion {

double DriveDial::reach() const {
    const double rated = std::abs(valueOf(rated_));
    if (rated_.servoAngle)
        return std::max(rated, 180.0);
    return 2 * (rated > 0 ? rated : std::get<double>(property::driveRpm.fallback));
}

double DriveDial::valueOf(const DriveControl& control) {
    return control.servoAngle ? control.servoAngle->value : control.rpm.value;
}

DriveControl DriveDial::at(double value) const {
    DriveControl control = rated_;
    control.powered = true;
    if (control.servoAngle)
        control.servoAngle = Degrees(value);
    else
        control.rpm = Rpm(value);
    return control;
}

DriveControl DriveDial::turned(const DriveControl& control, int notches) const {
    const double value = valueOf(control);
    const double limit = std::max(reach(), std::abs(value));
    return at(std::clamp((std::round(value / notch()) + notches) * notch(), -limit, limit));
}

DriveControl DriveDial::toggled(const DriveControl& control) const {
    return valueOf(control) == 0 ? at(valueOf(rated_)) : at(0);
}

} // namespace trunnion
