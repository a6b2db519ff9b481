#include "ui/explaining/spotlight.h"

#include "core/editor/gesture_tool.h"
#include "core/editor/select_tool.h"
#include "core/explanation/mover.h"

namespace trunnion {
namespace {

/// Stands for a motion that is only for show, so that whatever ends a tool ends that too.
class MotionTool final : public GestureTool {
public:
    explicit MotionTool(Editor& editor) : GestureTool(editor) {}

    void release(const Pointer& /*pointer*/) override { putAway(); }
    [[nodiscard]] Text hint() const override {
        return Text::tr("This is only for show: the model has not changed. Click or press Esc to end it.");
    }
};

class PartPickingTool final : public GestureTool {
public:
    PartPickingTool(Editor& editor, Text hint, std::function<std::optional<Text>(PartIndex)> picked)
        : GestureTool(editor), hint_(std::move(hint)), picked_(std::move(picked)) {}

    void move(const Pointer& pointer) override {
        pointed_ = pickShown(editor(), pointer.ray(),
                             [this](PartIndex part) { return editor().layout()[part].definition->isCounted(); });
    }
    void release(const Pointer& pointer) override {
        move(pointer);
        if (!pointed_)
            return;
        if (const std::optional<Text> next = picked_(pointed_->part))
            hint_ = *next;
        else
            putAway();
    }
    [[nodiscard]] Overlay overlay() const override {
        if (!pointed_)
            return {};
        const PlacedPart& part = editor().layout()[pointed_->part];
        return {.ghosts = {{part.definition, part.pose}},
                .ghostTone = Tone::Accent,
                .labels = {{pointed_->point, part.label(), Tone::Accent}}};
    }
    [[nodiscard]] Text hint() const override { return hint_; }

private:
    Text hint_;
    std::function<std::optional<Text>(PartIndex)> picked_;
    std::optional<PartHit> pointed_;
};

std::shared_ptr<explanation::Mover> moverOf(const Study& study, std::size_t freedom) {
    return std::make_shared<explanation::Mover>(study.analysis, study.freedoms[freedom], study.freedoms);
}

} // namespace

Spotlight::Spotlight(Editor& editor, Stage& stage)
    : editor_(editor), stage_(stage), subscription_(editor.toolChanged.connect([this] { followTool(); })) {
    frames_.setInterval(std::chrono::milliseconds(25));
    frames_.callOnTimeout(this, [this] {
        // The mover is away while a frame is being worked out.
        if (const auto mover = std::exchange(swinging_, nullptr))
            worker_.start([this, mover](const LatestWork::Job& job) { swing(mover, job); });
    });
}

Spotlight::~Spotlight() = default;

void Spotlight::setUsualTints(explanation::Tints tints) {
    usual_ = std::move(tints);
    if (!tinted_)
        stage_.setTints(usual_);
}

void Spotlight::show(explanation::Tints tints, Overlay overlay) {
    tinted_ = !tints.empty();
    stage_.setTints(tinted_ ? std::move(tints) : usual_);
    editor_.setOverlay(OverlayOwner::Explanation, std::move(overlay));
}

void Spotlight::clear() {
    endMotion();
    show({}, {});
}

bool Spotlight::beginMotion() {
    if (editor_.shownPoses() && editor_.shownPoses() != poses_) {
        editor_.notify({Text::tr("The model is running. Reset it first."), Tone::Warning});
        return false;
    }
    swinging_.reset();
    if (!isMoving()) {
        const auto tool = std::make_shared<MotionTool>(editor_);
        motion_ = tool;
        editor_.setTool(tool);
    }
    return true;
}

void Spotlight::animate(const StudyPtr& study, std::size_t freedom) {
    if (!beginMotion())
        return;
    frames_.start();
    worker_.start([this, study, freedom](const LatestWork::Job& job) { swing(moverOf(*study, freedom), job); });
}

void Spotlight::swing(const std::shared_ptr<explanation::Mover>& mover, const LatestWork::Job& job) {
    mover->swing();
    job.report([this, mover, poses = mover->poses()] {
        swinging_ = mover;
        showPoses(poses);
    });
}

void Spotlight::pose(const StudyPtr& study, std::size_t freedom, double travel) {
    if (beginMotion())
        worker_.start([this, study, freedom, travel](const LatestWork::Job& job) {
            const auto mover = moverOf(*study, freedom);
            mover->moveTo(travel);
            job.report([this, poses = mover->poses()] { showPoses(poses); });
        });
}

void Spotlight::showPoses(PartPoses poses) {
    poses_ = std::make_shared<const PartPoses>(std::move(poses));
    editor_.showPoses(poses_);
}

void Spotlight::endMotion() {
    if (isMoving())
        editor_.setTool(nullptr);
}

void Spotlight::followTool() {
    const std::shared_ptr<Tool> ours = motion_.lock();
    if (!ours || ours == editor_.tool())
        return;
    motion_.reset();
    worker_.callOff();
    frames_.stop();
    swinging_.reset();
    if (editor_.shownPoses() == std::exchange(poses_, nullptr))
        editor_.showPoses(nullptr);
    Q_EMIT motionEnded();
}

void Spotlight::pick(Text hint, std::function<std::optional<Text>(PartIndex)> picked) {
    editor_.setTool(std::make_shared<PartPickingTool>(editor_, std::move(hint), std::move(picked)));
}

std::vector<Polyline> turningArrow(const Ray& axis, Millimetres radius) {
    const Pose frame{axis.origin, rotationBetween(zAxis, axis.direction)};
    const auto at = [&](double reach, double degrees) {
        const double angle = toRadians(Degrees(degrees));
        return frame.point(Vec3(std::cos(angle), std::sin(angle), 0) * radius * reach);
    };
    Polyline curl;
    for (int degrees = 0; degrees <= 290; degrees += 10)
        curl.points.push_back(at(1, degrees));
    return {curl, {{at(0.8, 270), at(1, 290), at(1.2, 272)}}};
}

void tint(explanation::Tints& tints, std::span<const PartIndex> parts, Colour colour) {
    for (const PartIndex part : parts)
        tints[slot(part)] = colour;
}

} // namespace trunnion
