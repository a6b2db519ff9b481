#pragma once

#include "core/editor/editor.h"

namespace trunnion {

/// Whether the editor's camera misses the point. Until it has a camera, it frames everything.
inline bool isOutOfSight(const Editor& editor, const Vec3& point) {
    const std::optional<Camera> camera = editor.view().camera;
    if (!camera)
        return false;
    const std::optional<Pixel> pixel = camera->project(point);
    return !pixel || *pixel != glm::clamp(*pixel, Pixel(0), camera->picture);
}

} // namespace trunnion
