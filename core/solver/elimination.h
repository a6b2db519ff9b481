#pragma once

#include "core/solver/mechanism.h"

namespace trunnion::solver {

/// The plan for factorising a matrix that has a block for each body and for each pair that is tied together.
/// Bodies are eliminated by minimum degree, so that chains and legs add no blocks. The ground is left out.
struct Elimination {
    using Index = std::uint32_t;

    struct Column {
        BodyId body = ground;
        Index begin = 0; ///< Its blocks below the diagonal, in the order of elimination.
        Index end = 0;
    };

    std::vector<Column> columns; ///< In the order of elimination.
    std::vector<Index> columnOf; ///< By body.
    BodyIds rowOf;               ///< By block below the diagonal.
    BodyIds rootOf;              ///< By body: the last to be eliminated of those that it is tied to.
    /// For each column, for each two of its blocks: the block that their product changes.
    std::vector<Index> targets;

    Elimination(std::size_t bodyCount, std::span<const BodyPair> ties);

    /// The block in the column of whichever body goes first, and the row of the other.
    [[nodiscard]] Index blockOf(BodyPair bodies) const;
};

} // namespace trunnion::solver
