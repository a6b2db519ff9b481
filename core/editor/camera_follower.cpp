#include "core/editor/camera_follower.h"

namespace trunnion {
namespace {

/// How far the model may travel before the camera stirs, as a share of the camera's distance.
constexpr double leash = 0.12;

/// How far the shown parts have gone together, seen from above: no further than the one that has moved least, so
/// that a mechanism which swings about a pivot, or one of several, does not take the camera along.
Vec2 travelOf(const Layout& layout, const PartPoses& poses) {
    Vec2 sum(0);
    int count = 0;
    Millimetres least = infinity;
    for (const auto& [part, pose] : poses) {
        // Scene items move only when a script or a visitor moves them.
        if (layout[part].definition->item)
            continue;
        const Vec2 moved(pose.position - layout[part].pose.position);
        sum += moved;
        ++count;
        least = std::min(least, glm::length(moved));
    }
    const Millimetres total = glm::length(sum);
    return total > 0 ? sum * (std::min(least, total / count) / total) : sum;
}

} // namespace

CameraFollower::CameraFollower(Editor& editor, std::function<bool()> wanted)
    : editor_(editor),
      wanted_(std::move(wanted)), subscriptions_{editor.shownPosesChanged.connect([this] { follow(); }),
                                                 editor.opened.connect([this] { shift_ = Vec2(0); })} {}

void CameraFollower::follow() {
    ViewState view = editor_.view();
    if (!view.camera || (editor_.shownPoses() && !wanted_()))
        return;
    Vec2 step = -shift_;
    if (const auto& poses = editor_.shownPoses()) {
        const Vec2 lag = travelOf(editor_.layout(), *poses) - shift_;
        const Millimetres slack = leash * view.camera->distance;
        step = glm::length(lag) > slack ? lag * (1 - slack / glm::length(lag)) : Vec2(0);
    }
    if (step == Vec2(0))
        return;
    shift_ += step;
    view.camera->target += Vec3(step, 0);
    editor_.setView(view);
}

} // namespace trunnion
