#pragma once

#include "core/assembly/document.h"

namespace trunnion {

/// What every operation reads. It never changes the document itself.
struct Bench {
    const Document& document;
    IdSource& ids;
    InstancePath scope; ///< The submodel that is being edited in place. Poses and points are still in the world.

    [[nodiscard]] const Environment& environment() const { return document.environment(); }
    [[nodiscard]] const Layout& layout() const { return document.layout(); }
};

/// What an operation returns: one step of history.
struct Edit {
    Text name; ///< As the Edit menu shows it after "Undo".
    ChangeSet changes;
    std::optional<NodeIds> selection; ///< What to select afterwards; when unset, the selection stays.
    /// Quick repeats merge into one step when they share a key and touch the same nodes. Empty never merges.
    std::string mergeKey;
};

} // namespace trunnion
