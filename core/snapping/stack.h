#pragma once

#include "core/operations/fastening.h"

namespace trunnion {

class Workpiece;

/// Holes on one line, and the bolt that is to hold them.
struct Stack {
    PartSystem system = PartSystem::Classic;
    Ray line; ///< From head to nuts.
    std::vector<Span> holes;
    Tightness tightness = Tightness::Fixed;
    std::optional<PartIndex> replaces; ///< The bolt that held a shorter stack.

    [[nodiscard]] Span grip() const;
};

/// The stack that a bolt holds now.
Stack stackOf(const Layout& layout, PartIndex bolt);

/// The stack's bolt as it would sit, with its washers and nuts.
PlacedPart previewBolt(const Document& document, const Stack& stack);

/// Adds the stack's bolt. One that it replaces keeps its id and other properties.
void fasten(const Bench& bench, Workpiece& work, const Stack& stack);

} // namespace trunnion
