#include "core/playback/run_tools.h"

#include "core/assembly/picking.h"

namespace trunnion {
namespace {

constexpr double dragThreshold = 4;
/// A click this near to a hole's axis means its centre.
constexpr Millimetres holeSnap = 4;
/// The sine of the least angle at which a look down tells one place on the floor from another.
constexpr double shallowestLook = 0.2;

/// A point of a part, in the part's frame.
struct Grip {
    PartIndex part{};
    Vec3 local{0};
};

Pose shownPose(const Player& player, PartIndex part) {
    const Pose& pose = player.mechanism().layout[part].pose;
    return player.frame() ? player.frame()->of(player.mechanism(), part).motion * pose : pose;
}

/// What the ray meets first, with the parts where they are shown.
std::optional<Grip> gripAlong(const Player& player, const Ray& ray) {
    if (!player.upToDate())
        return std::nullopt;
    const ShownScene scene = player.shown();
    const auto hit = scene.pick(ray);
    if (!hit)
        return std::nullopt;
    return Grip{hit->part, scene.poseOf(hit->part).inverse().point(hit->point)};
}

Grip snappedToHole(const Layout& layout, const Grip& grip) {
    if (const auto hole = nearestHole(layout, grip.part, layout[grip.part].pose.point(grip.local)))
        if (const Socket& socket = layout[*hole]; Ray{socket.origin, socket.axis}.distanceTo(grip.local) < holeSnap)
            return {grip.part, socket.origin};
    return grip;
}

class PullTool final : public Tool {
public:
    PullTool(Editor& editor, Player& player) : editor_(editor), player_(player) {
        subscriptions_ = {player.frameChanged.connect([this] {
                              if (target_ && player_.time() != aimedAt_ && player_.frame())
                                  aim();
                          }),
                          player.stateChanged.connect([this] {
                              if (player_.state() != RunState::Running)
                                  letGo();
                          })};
    }

    void press(const Pointer& pointer) override {
        pressedAt_ = pointer.pixel;
        grip_ = gripAlong(player_, pointer.ray());
        if (grip_)
            grabbedAt_ = gripPlace();
    }

    void move(const Pointer& pointer) override {
        pointer_ = pointer;
        if (pressedAt_ && glm::distance(*pressedAt_, pointer.pixel) > dragThreshold)
            pressedAt_.reset();
        if (pointer.pressed && !pressedAt_ && grip_ && player_.state() == RunState::Running)
            aim();
    }

    void release(const Pointer& pointer) override {
        if (pressedAt_ && grip_)
            player_.tell(script::Clicked{grip_->part});
        if (pressedAt_)
            select(pointer.shift || pointer.control);
        letGo();
    }

    bool cancel() override {
        if (!target_)
            editor_.select({});
        letGo();
        return true;
    }

    [[nodiscard]] Overlay overlay() const override {
        if (!target_ || !player_.frame())
            return {};
        const Vec3 place = gripPlace();
        return {
            .rings = {{{place, pointer_.camera.forward()}, 4 * pointer_.camera.pixelSizeAt(place), Tone::Accent, true}},
            .lines = {{{place, *target_}, Tone::Accent}}};
    }

    [[nodiscard]] Text hint() const override {
        return Text::tr("Drag a part to pull it while the model runs. Click to select. Reset to go on building.");
    }

private:
    [[nodiscard]] Vec3 gripPlace() const { return shownPose(player_, grip_->part).point(grip_->local); }

    [[nodiscard]] bool gripsLargestBody() const {
        const Structure& structure = player_.mechanism().structure;
        const auto largest =
            std::ranges::max_element(structure.bodies, {}, [](const Body& body) { return body.parts.size(); });
        return structure.bodyOf(grip_->part) == BodyIndex(largest - structure.bodies.begin());
    }

    /// Joints decide how deep in the picture a grounded mechanism's part goes. A loose model keeps its depth, but its
    /// frame is drawn along the floor, and not into it.
    void aim() {
        const bool held = std::ranges::any_of(player_.mechanism().structure.bodies, &Body::grounded);
        const Ray ray = pointer_.ray();
        target_ = ray.at(ray.along(held ? gripPlace() : grabbedAt_));
        if (!held && target_->z < grabbedAt_.z && ray.direction.z < -shallowestLook && gripsLargestBody())
            target_ = hitPlane(ray, {grabbedAt_, zAxis}).value_or(*target_);
        aimedAt_ = player_.time();
        player_.pull(Pull{grip_->part, grip_->local, *target_});
    }

    void letGo() {
        if (std::exchange(target_, std::nullopt))
            player_.pull(std::nullopt);
        grip_.reset();
        pressedAt_.reset();
    }

    void select(bool adding) {
        const NodeId id = grip_ ? nodeInScope(editor_.layout()[grip_->part], editor_.mode().scope) : NodeId();
        if (id)
            editor_.select(adding ? editor_.selection().toggled(id) : Selection({id}));
        else if (!adding)
            editor_.select({});
    }

    Editor& editor_;
    Player& player_;
    Pointer pointer_;
    std::optional<Pixel> pressedAt_; ///< While the press may still be a click.
    std::optional<Grip> grip_;
    Vec3 grabbedAt_{0};
    std::optional<Vec3> target_;
    Seconds aimedAt_;
    std::vector<Subscription> subscriptions_;
};

class TraceTool final : public Tool {
public:
    TraceTool(const Player& player, Watch& watch, std::function<void()> finish)
        : player_(player), watch_(watch), finish_(std::move(finish)) {}

    void move(const Pointer& pointer) override {
        point_ = gripAlong(player_, pointer.ray());
        if (point_)
            point_ = snappedToHole(player_.mechanism().layout, *point_);
    }

    /// On the press, since the part may have moved on by the release.
    void press(const Pointer& pointer) override {
        move(pointer);
        if (point_)
            watch_.toggleTrace({player_.mechanism().pathOf(point_->part), point_->local});
        picked_ = point_.has_value();
    }

    void release(const Pointer& /*pointer*/) override {
        if (picked_)
            cancel();
    }

    bool cancel() override {
        point_.reset();
        picked_ = false;
        finish_();
        return true;
    }

    [[nodiscard]] Overlay overlay() const override {
        if (!point_ || !player_.upToDate() || !player_.mechanism().layout.contains(point_->part))
            return {};
        const Pose pose = shownPose(player_, point_->part);
        return {.rings = {{{pose.point(point_->local), pose.direction(zAxis)}, holeSnap / 2, Tone::Warning}}};
    }

    [[nodiscard]] Text hint() const override {
        return Text::tr("Click a point of a part to trace it, or a traced point to stop. Esc cancels.");
    }

private:
    const Player& player_;
    Watch& watch_;
    std::function<void()> finish_;
    std::optional<Grip> point_;
    bool picked_ = false;
};

} // namespace

RunTools::RunTools(Editor& editor, Player& player, Watch& watch)
    : editor_(editor), player_(player), pulling_(std::make_shared<PullTool>(editor, player)), running_(pulling_),
      tracing_(std::make_shared<TraceTool>(
          player, watch, [this] { editor_.setTool(player_.state() == RunState::Stopped ? nullptr : running_); })) {
    subscriptions_ = {player.stateChanged.connect([this] { followRun(); }),
                      editor.toolChanged.connect([this] { followTool(); })};
}

void RunTools::pickTrace() {
    player_.survey();
    editor_.setTool(tracing_);
}

void RunTools::followRun() {
    const bool started = player_.state() != RunState::Stopped;
    if (started && editor_.tool() != tracing_)
        editor_.setTool(running_);
    else if (!started && editor_.tool() == std::exchange(running_, pulling_))
        editor_.setTool(nullptr);
}

void RunTools::followTool() {
    if (player_.state() != RunState::Stopped && editor_.tool() != running_ && editor_.tool() != tracing_)
        player_.reset();
}

} // namespace trunnion
