#pragma once

#include "core/assembly/layout.h"
#include "core/base/torque_curve.h"

#include <span>

namespace trunnion {

/// What turns a part about its own Z axis: its drive properties, or the motor whose output it is in.
struct DriveSpec {
    PartIndex part{};  ///< What is turned.
    PartIndex owner{}; ///< Whose properties these are: `part`, or else the motor, which it then acts against.
    Rpm rpm;           ///< About the Z axis of `part`.
    std::optional<Degrees> servoAngle;
    NewtonMetres maxTorque;
    /// Of a plain DC motor, whose torque falls from this at rest to nothing at `rpm`. Never set with a curve.
    std::optional<NewtonMetres> stallTorque;
    /// Unless empty: it holds `rpm` where the curve allows, and else gives the curve's torque. It brakes, and holds
    /// still, with up to the curve's first torque.
    TorqueCurve curve;
    /// Of clockwork: its torque is scaled by the share of these turns that is left.
    std::optional<double> turns;
    bool powered = true;
    std::optional<Seconds> offAfter;
    bool reversed = false; ///< `part` lies the other way round from its motor's output.
};

/// The drives of those parts, in the order of their owners. A rod's own drive takes the place of its motor's.
std::vector<DriveSpec> drivesAmong(const Layout& layout, std::span<const PartIndex> parts);

} // namespace trunnion
