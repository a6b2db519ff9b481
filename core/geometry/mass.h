#pragma once

#include "core/geometry/pose.h"

namespace trunnion {

struct MassProperties {
    Grams mass;
    Vec3 centre{0};
    Mat3 inertia{0}; ///< About the centre, in g·mm².

    [[nodiscard]] MassProperties moved(const Pose& pose) const;
    MassProperties& operator+=(const MassProperties& other);
};

} // namespace trunnion
