#pragma once

#include "core/editor/editor.h"

namespace trunnion {

/// Slides the camera after a running model that would otherwise leave the picture, and back when the run is reset.
class CameraFollower {
public:
    /// It goes after the model only while `wanted` says so.
    CameraFollower(Editor& editor, std::function<bool()> wanted);

private:
    void follow();

    Editor& editor_;
    std::function<bool()> wanted_;
    Vec2 shift_{0};
    std::array<Subscription, 2> subscriptions_;
};

} // namespace trunnion
