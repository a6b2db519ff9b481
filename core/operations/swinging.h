#pragma once

#include "core/assembly/connections.h"
#include "core/operations/edit.h"

namespace trunnion {

/// Parts that one bolt alone joins to the rest of the model, so that they can turn about it.
struct Swing {
    PartIndex bolt{};
    Ray axis;
    PartIndices parts; ///< Sorted.

    [[nodiscard]] bool moves(PartIndex part) const { return std::ranges::binary_search(parts, part); }
};

/// An angle at which a free hole of the swinging parts lines up with one that stands still.
struct SwingStop {
    Degrees angle;
    Ray line;  ///< Through both holes, after the swing.
    Span grip; ///< Over both, along the line.
};

/// The ways in which a part can swing, with the one that moves fewest parts first.
Result<std::vector<Swing>> swingsOf(const Bench& bench, PartIndex part);

/// By angle. Where several holes line up at once, the stop is that of the farthest from the bolt.
std::vector<SwingStop> stopsOf(const Bench& bench, const Swing& swing);

Result<Edit> swingBy(const Bench& bench, const Swing& swing, Degrees angle);

/// Swings to the stop, and puts a tight bolt through the holes.
Result<Edit> swingAndBolt(const Bench& bench, const Swing& swing, const SwingStop& stop);

} // namespace trunnion
