#pragma once

#include "core/editor/tool.h"
#include "core/snapping/placement.h"

namespace trunnion {

/// How a ghost follows the pointer.
class Movement {
public:
    virtual ~Movement() = default;
    [[nodiscard]] virtual Placement follow(const Pointer& pointer, const SnapSettings& settings) const = 0;
    /// Lines that show what it is locked to.
    [[nodiscard]] virtual std::vector<Polyline> guides() const { return {}; }
};

enum class WorldAxis { X, Y, Z };

/// Over the surface under the pointer, snapping to sockets.
std::unique_ptr<Movement> freeMovement(const Document& document, const Cargo& cargo);

/// Along an axis, in grid steps from where `start` put the cargo.
std::unique_ptr<Movement> axisLockedMovement(const Document& document, const Cargo& cargo, const Pose& start,
                                             WorldAxis axis);

/// In the plane that is normal to an axis, in grid steps from where `start` put the cargo.
std::unique_ptr<Movement> planeLockedMovement(const Document& document, const Cargo& cargo, const Pose& start,
                                              WorldAxis normal);

} // namespace trunnion
