#pragma once

#include "core/assembly/layout.h"

namespace trunnion {

/// How a model comes apart for show. Parts move apart along the pins that join them, so that holes stay in line; bolts
/// come out head first; and assemblies that nothing joins move away from the middle.
class Explosion {
public:
    Explosion() = default;
    Explosion(const Layout& layout, const PartIndices& parts);

    /// At 0 the model is whole. At 1 there is about an inch between neighbours.
    [[nodiscard]] PartPoses at(double amount) const;

private:
    PartPoses homes_;
    std::vector<Vec3> shifts_; ///< By slot.
};

} // namespace trunnion
