#pragma once

#include "core/geometry/solid.h"
#include "core/geometry/sweep.h"

namespace trunnion {

/// Rolls a sheet that lies in the XY plane about a line along Y, at z = radius. The line x = 0 stays where it is.
struct Bend {
    Millimetres radius = 0;
    Millimetres neutral = 0; ///< The height of the layer that keeps its length.

    /// How the sheet's section at `x` moves.
    [[nodiscard]] Pose motionAt(Millimetres x) const;
    [[nodiscard]] Sweep applied(Sweep sheet) const;
    /// Flat slices that follow the curve.
    [[nodiscard]] std::vector<Solid> applied(const Solid& sheet) const;
};

} // namespace trunnion
