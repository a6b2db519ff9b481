#include "core/assembly/drives.h"

#include "core/assembly/connections.h"
#include "core/model/node_properties.h"
#include "core/model/transmission_properties.h"

#include <algorithm>

namespace trunnion {
namespace {

/// What the properties say, and the rating where they are silent.
DriveSpec driveSetOn(PartIndex owner, const Properties& properties, const MotorRating& rating = {}) {
    DriveSpec drive{.part = owner,
                    .owner = owner,
                    .rpm = properties.find(property::driveRpm).value_or(rating.rpm),
                    .servoAngle = properties.find(property::driveAngle),
                    .maxTorque = properties.get(property::driveMaxTorque),
                    .turns = properties.find(property::driveTurns),
                    .powered = properties.get(property::drivePowered),
                    .offAfter = properties.find(property::driveOffAfter)};
    if (const auto curve = properties.find(property::driveCurve))
        drive.curve = *curve;
    else if (drive.stallTorque = properties.find(property::driveStallTorque); !drive.stallTorque)
        drive.curve = rating.curve;
    if (!drive.turns)
        drive.turns = rating.turns;
    return drive;
}

std::optional<DriveSpec> driveOfMotor(const Layout& layout, PartIndex index) {
    const PlacedPart& motor = layout[index];
    const MotorRating& rating = *motor.definition->motor;
    for (const Engagement& held : pinsIn(layout, index)) {
        const PlacedPart& rod = layout[held.pin.part];
        if (held.hole.socket != rating.output || rod.definition->isBolt() ||
            rod.node->properties.find(property::driveRpm))
            continue;
        DriveSpec drive = driveSetOn(index, motor.node->properties, rating);
        drive.part = held.pin.part;
        if (glm::dot(layout.axisOf(held.hole).direction, rod.pose.direction(rod.definition->axle.direction)) < 0) {
            drive.reversed = true;
            drive.rpm = -drive.rpm;
            if (drive.servoAngle)
                drive.servoAngle = -*drive.servoAngle;
        }
        return drive;
    }
    return std::nullopt;
}

} // namespace

std::vector<DriveSpec> drivesAmong(const Layout& layout, std::span<const PartIndex> parts) {
    std::vector<DriveSpec> drives;
    for (const PartIndex index : parts) {
        const PlacedPart& part = layout[index];
        if (!part.definition->motor) {
            if (part.node->properties.find(property::driveRpm) && !part.definition->route)
                drives.push_back(driveSetOn(index, part.node->properties));
        } else if (auto drive = driveOfMotor(layout, index); drive && std::ranges::count(parts, drive->part) > 0) {
            drives.push_back(std::move(*drive));
        }
    }
    return drives;
}

} // namespace trunnion
