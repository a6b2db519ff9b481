#pragma once

#include "core/base/route_kind.h"
#include "core/base/torque_curve.h"
#include "core/catalog/socket.h"
#include "core/geometry/box.h"

#include <optional>

namespace trunnion {

/// Where a cord or a belt lies on a pulley or a drum, about the part's Z axis.
struct Groove {
    Millimetres radius = 0; ///< To the cord's centre.
    Span width;             ///< Along Z.
};

/// What a motor does to the rod in its output, until its drive properties say otherwise.
struct MotorRating {
    SocketIndex output{};
    Rpm rpm; ///< Anticlockwise about the output's axis.
    TorqueCurve curve;
    std::optional<double> turns; ///< Of clockwork: how many the output makes on one winding.
};

} // namespace trunnion
