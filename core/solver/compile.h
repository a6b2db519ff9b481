#pragma once

#include "core/solver/mechanism.h"

namespace trunnion::solver {

struct CompiledModel {
    Mechanism mechanism;
    BodyIds idOfBody;      ///< By BodyIndex.
    PartIndices unopposed; ///< Parts whose drive, load or brake has nothing to act against, and is left out.

    [[nodiscard]] BodyId idOf(BodyIndex body) const { return idOfBody[slot(body)]; }
};

/// The body `held`, if its assembly is loose, becomes part of the ground.
CompiledModel compile(const Layout& layout, const Structure& structure, BodyIndex held = BodyIndex::None);

} // namespace trunnion::solver
