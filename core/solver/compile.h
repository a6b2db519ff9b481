#pragma once

#include "core/solver/mechanism.h"

namespace trunnion::solver {

/// Makes directions that nearly agree exactly parallel, or their loops would bind.
class Directions {
public:
    Vec3 snapped(const Vec3& direction);

private:
    std::vector<Vec3> known_;
};

struct CompiledModel {
    Mechanism mechanism;
    BodyIds idOfBody; ///< By BodyIndex.
    Directions directions;

    [[nodiscard]] BodyId idOf(BodyIndex body) const { return idOfBody[slot(body)]; }
};

/// Whether two directions are near enough to be made parallel.
bool areParallel(const Vec3& a, const Vec3& b);

/// The bodies, and all that limits their motion; not yet what moves them, nor cords.
/// The body `held`, if its assembly is loose, becomes part of the ground.
CompiledModel compile(const Layout& layout, const Structure& structure, BodyIndex held = BodyIndex::None);

} // namespace trunnion::solver
