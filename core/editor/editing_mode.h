#pragma once

#include "core/model/node.h"
#include "core/model/node_properties.h"

namespace trunnion {

/// What the handles on the selection do.
enum class Gizmo { None, Move, Rotate, Resize };

/// The editing mode with its settings. Undo and redo bring it back as it was.
struct EditingMode {
    InstancePath scope; ///< The submodel that is being edited in place.
    Gizmo gizmo = Gizmo::None;
    Tightness tightness = Tightness::Hinge; ///< Of the next bolt.
    Tightness setScrew = Tightness::Fixed;  ///< Of the next boss.
    Millimetres moveStep = halfInch / 2;
    Degrees turnStep{15};

    friend bool operator==(const EditingMode&, const EditingMode&) = default;
};

} // namespace trunnion
