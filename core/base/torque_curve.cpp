#include "core/base/torque_curve.h"

#include <algorithm>

namespace trunnion {

NewtonMetres torqueAt(const TorqueCurve& curve, Rpm speed) {
    const auto above = std::ranges::lower_bound(curve, speed, {}, &TorquePoint::rpm);
    if (above == curve.end())
        return {};
    if (above == curve.begin())
        return above->torque;
    const TorquePoint& below = *std::prev(above);
    return below.torque + (above->torque - below.torque) * ((speed - below.rpm) / (above->rpm - below.rpm));
}

} // namespace trunnion
