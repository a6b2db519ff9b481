#pragma once

#include "core/properties/property.h"
#include "core/simulation/simulation.h"

namespace trunnion {

/// The one number by which a drive is worked: a servo's angle, or any other drive's speed.
class DriveDial {
public:
    /// From the drive as the document sets it.
    explicit DriveDial(const DriveControl& rated) : rated_(rated) {}

    [[nodiscard]] Unit unit() const { return rated_.servoAngle ? Unit::Degree : Unit::Rpm; }
    /// A slider runs this far either side of 0.
    [[nodiscard]] double reach() const;
    /// What one press of a key changes.
    [[nodiscard]] double notch() const { return reach() / 20; }

    [[nodiscard]] static double valueOf(const DriveControl& control);
    /// Working a drive switches its power on.
    [[nodiscard]] DriveControl at(double value) const;
    /// Never beyond its reach, unless it was there already.
    [[nodiscard]] DriveControl turned(const DriveControl& control, int notches) const;
    /// At 0; or if it is there, as the document sets it.
    [[nodiscard]] DriveControl toggled(const DriveControl& control) const;

private:
    DriveControl rated_;
};

} // namespace trunnion
