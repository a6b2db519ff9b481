#pragma once

#include "core/editor/site_settings.h"
#include "core/model/node.h"
#include "core/model/node_properties.h"

namespace trunnion {

/// What the handles on the selection do.
enum class Gizmo { None, Move, Rotate, Resize };

/// What a click in the viewport works on: parts and scene items, or what stands on the map.
enum class Workbench { Model, Site };

/// The editing mode with its settings. Undo and redo bring it back as it was.
struct EditingMode {
    InstancePath scope; ///< The submodel that is being edited in place.
    Gizmo gizmo = Gizmo::None;
    Tightness tightness = Tightness::Hinge; ///< Of the next bolt.
    Tightness setScrew = Tightness::Fixed;  ///< Of the next boss.
    Millimetres moveStep = halfInch / 2;
    Degrees turnStep{15};

    Workbench workbench = Workbench::Model;
    NodeId scene; ///< The one that is shown, in a document that has any.
    SiteSettings site;

    friend bool operator==(const EditingMode&, const EditingMode&) = default;
};

} // namespace trunnion
