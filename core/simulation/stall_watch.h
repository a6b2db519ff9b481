#pragma once

#include "core/simulation/scene.h"

namespace trunnion::solver {

/// Tells when a drive stalls: it has given all its torque for a while, and is getting nowhere.
class StallWatch {
public:
    enum class Change { None, Stalled, Resumed };

    Change observe(double time, const Drive& drive, const DriveStatus& status);

private:
    std::optional<double> since_; ///< When this spell of saturation, or of none, began.
    double startAngle_ = 0;
    double lastProgress_ = 0;
    bool stalled_ = false;
};

SimulationEvent stallEvent(const Scene& scene, double time, const Actuator& actuator, const DriveStatus& status,
                           const Obstacle& obstacle);

} // namespace trunnion::solver
