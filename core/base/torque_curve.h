#pragma once

#include "core/base/units.h"

#include <vector>

namespace trunnion {

struct TorquePoint {
    Rpm rpm;
    NewtonMetres torque;
    friend bool operator==(const TorquePoint&, const TorquePoint&) = default;
};

/// The most torque that a motor gives at each speed, by rising speed from 0, with straight lines between.
using TorqueCurve = std::vector<TorquePoint>;

/// Below the first speed it is the first torque, and past the last it is nothing.
NewtonMetres torqueAt(const TorqueCurve& curve, Rpm speed);

} // namespace trunnion
