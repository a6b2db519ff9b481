#pragma once

#include "core/editor/editor.h"
#include "core/scene/optics.h"

namespace trunnion {

/// Decides where the scene is seen from when that is not the editor's camera: the stage's viewpoint, or a Camera item.
class Lookout {
public:
    Lookout(const Editor& editor, Stage& stage);

    [[nodiscard]] std::optional<Viewpoint> viewpoint() const;
    [[nodiscard]] Audience audience() const;

    /// Looks through the selected Camera item, or else the next one, and after the last through none.
    Result<> lookThroughNext();
    /// Goes back to the editor's camera, unless a visitor is walking. Returns whether that changed anything.
    bool leave();

    Signal<> changed;

private:
    const Editor& editor_;
    Stage& stage_;
    std::string through_; ///< The path of a Camera item, or empty.
    std::vector<Subscription> subscriptions_;
};

/// What the selected lights and cameras are aimed at, and what the cameras take in.
Overlay aimsOf(const Editor& editor, double aspect);

} // namespace trunnion
