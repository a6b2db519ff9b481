#pragma once

#include "core/base/ids.h"
#include "core/geometry/camera.h"

namespace trunnion {

/// How the document was being looked at. It is saved with the document, but changing it is not an edit.
struct ViewState {
    std::optional<Camera> camera; ///< When unset, the whole model is framed.
    NodeId current;
    bool grid = true;
    bool seeThrough = false;
    bool lights = true; ///< Their helpers.
    bool walls = true;
    bool areas = true;

    friend bool operator==(const ViewState&, const ViewState&) = default;
};

} // namespace trunnion
