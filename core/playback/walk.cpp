#include "core/playback/walk.h"

namespace trunnion {
namespace {

/// Stands in for the editing tools, so that Esc ends the walk.
class WalkTool final : public Tool {
public:
    [[nodiscard]] Text hint() const override {
        return Text::tr("Walking. Nothing that you do here changes the model. Esc goes back to editing.");
    }
};

/// Too alike to be worth another picture.
bool looksTheSame(const Ray& first, const Ray& second) {
    return glm::distance(first.origin, second.origin) < 0.5 && glm::distance(first.direction, second.direction) < 1e-6;
}

} // namespace

Walk::Walk(Editor& editor, Stage& stage, Player& player, RunTools& tools)
    : editor_(editor), stage_(stage), player_(player), tools_(tools) {
    subscriptions_ = {player.stateChanged.connect([this] {
                          if (player_.state() == RunState::Stopped)
                              end();
                      }),
                      stage.landReplaced.connect([this] {
                          if (visitor_)
                              start(Visitor::From::AnotherScene);
                      }),
                      stage.viewpointChanged.connect([this] { followViewpoint(); })};
}

void Walk::start(Visitor::From from) {
    player_.reset();
    player_.setSpeed(1);
    tools_.useForNextRun(std::make_shared<WalkTool>());
    player_.play();
    visitor_ = std::make_unique<Visitor>(editor_.layout(), stage_.land(), from);
    useOwnEyes();
    stage_.setWalking(true);
    if (!entranceOf(editor_.layout()) && !stage_.land())
        editor_.notify({Text::tr("This scene has no Entrance, so the walk starts in front of the model.")});
}

void Walk::advance(const Stride& stride, Seconds span) {
    if (!visitor_ || throughCamera_)
        return;
    Stride paced = stride;
    paced.pace = pace;
    visitor_->walk(paced, span, player_.shown(), barriers);
    if (!visitor_->finished()) {
        show();
    } else if (!onExit || !onExit()) {
        stop();
        editor_.notify({Text::tr("You have reached the Exit.")});
    }
}

void Walk::turn(Degrees right, Degrees up) {
    if (!visitor_ || throughCamera_)
        return;
    visitor_->turn(right, up);
    show();
}

void Walk::use(const Ray& ray) {
    if (!visitor_)
        return;
    const ShownScene scene = player_.shown();
    if (const auto put = visitor_->putDown(scene)) {
        player_.place(*put);
    } else if (const auto hit = visitor_->sees(ray, scene)) {
        player_.tell(script::Clicked{hit->part});
        if (!throughCamera_ && visitor_->canPickUp(*hit, scene)) {
            visitor_->pickUp(hit->part, scene);
            player_.place(visitor_->carried(scene).value());
        }
    } else {
        useElse(ray);
    }
}

void Walk::useOwnEyes() {
    if (!visitor_)
        return;
    shownGaze_.reset();
    show();
}

Text Walk::offer(const Ray& ray) const {
    if (!visitor_ || throughCamera_)
        return {};
    const ShownScene scene = player_.shown();
    if (const auto carried = visitor_->carried(scene))
        return Text::tr("Put down %1").arg(scene.layout()[carried->part].label());
    const auto hit = visitor_->sees(ray, scene);
    if (!hit)
        return offerElse(ray);
    return visitor_->canPickUp(*hit, scene) ? Text::tr("Pick up %1").arg(scene.layout()[hit->part].label()) : Text();
}

void Walk::end() {
    if (!std::exchange(visitor_, nullptr))
        return;
    stage_.setViewpoint({});
    stage_.setWalking(false);
}

void Walk::followViewpoint() {
    const std::optional<Viewpoint>& viewpoint = stage_.viewpoint();
    if (viewpoint)
        throughCamera_ = !(shownGaze_ && looksTheSame(viewpoint->gaze, *shownGaze_));
    else if (player_.state() != RunState::Stopped)
        useOwnEyes();
}

void Walk::show() {
    const Viewpoint viewpoint = visitor_->viewpoint();
    if (shownGaze_ && looksTheSame(viewpoint.gaze, *shownGaze_))
        return;
    shownGaze_ = viewpoint.gaze;
    stage_.setViewpoint(viewpoint);
    player_.tell(VisitorAt{visitor_->feet()});
    if (const auto carried = visitor_->carried(player_.shown()))
        player_.place(*carried);
}

} // namespace trunnion
