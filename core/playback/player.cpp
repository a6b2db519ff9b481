#include "core/playback/player.h"

#include "core/geometry/land.h"
#include "core/model/transmission_properties.h"
#include "core/operations/workpiece.h"
#include "core/scene/optics.h"

namespace trunnion {
namespace {

/// Of the memory that the live recording may take, for each earlier one.
constexpr double earlierRunShare = 0.25;

double timeScaleOf(const LandPtr& land) {
    return land ? land->timeScale : 1;
}

/// Each cord keeps its slack, whatever has been wound on or off.
Result<Edit> keptPose(const Bench& bench, const Mechanism& mechanism, const Frame& frame) {
    Workpiece work(bench);
    const PartPoses poses = posesIn(mechanism, frame);
    work.pose(poses);
    work.keepJoints(poses);
    for (std::size_t i = 0; i < frame.routes.size(); ++i) {
        const PlacedPart& part = mechanism.layout[mechanism.routes()[i].part];
        const RouteReading& now = frame.routes[i];
        if (part.definition->route == RouteKind::Cord && part.instances == bench.scope &&
            (now.slack > 0.01 || part.node->properties.find(property::cordLength)))
            work.draft()
                .edit(part.node->id)
                .properties.set(property::cordLength, std::round((now.length + now.slack) * 100) / 100);
    }
    return work.finish(Text::tr("Pose Mechanism"));
}

} // namespace

Player::Player(Editor& editor, Stage& stage, std::function<void()> onNews)
    : editor_(editor), stage_(stage), runner_(std::move(onNews)) {
    subscriptions_ = {editor.environment().applied.connect([this](const ChangeSet&) {
                          survey_ = Survey::Due;
                          reset();
                          outdated();
                      }),
                      stage.landReplaced.connect([this] {
                          survey_ = Survey::Due;
                          // A walk starts itself again on the new land.
                          if (!stage_.walking())
                              reset();
                          outdated();
                      }),
                      editor.opened.connect([this] {
                          earlier_.clear();
                          earlierRunsChanged();
                      })};
}

void Player::collect() {
    RunReport report = runner_.collect(run_.recording);
    // A frame can be read only with the mechanism that it is of.
    if (report.mechanism && survey_ != Survey::UnderWay) {
        runner_.reset();
        return;
    }
    if (report.mechanism) {
        if (frame())
            show({});
        survey_ = Survey::Done;
        run_.mechanism = std::move(report.mechanism);
        controls_ = mechanism().drives;
        pushes_ = mechanism().pushes;
        mechanismChanged();
    }
    if (report.status && report.status->failed) {
        reset();
        editor_.notify({report.events.back().text, Tone::Invalid});
        return;
    }
    if (report.status)
        show(std::move(*report.status));
    for (const Happening& happening : report.happenings)
        std::visit([this](const auto& each) { perform(each); }, happening.what);
    if (!report.events.empty()) {
        std::ranges::move(report.events, std::back_inserter(events_));
        while (events_.size() > mostEvents)
            events_.pop_front();
        eventsChanged();
    }
}

void Player::survey() {
    if (survey_ != Survey::Due)
        return;
    survey_ = Survey::UnderWay;
    runner_.load(editor_.document(), stage_.land());
}

void Player::play() {
    survey();
    runner_.play(speed_ * timeScaleOf(stage_.land()));
    enter(RunState::Running);
}

void Player::pause() {
    if (state_ != RunState::Running)
        return;
    runner_.play(0);
    enter(RunState::Paused);
}

void Player::step(int steps) {
    survey();
    runner_.step(steps);
    status_.seeking = true;
    enter(RunState::Paused);
}

void Player::seek(Seconds time) {
    survey();
    runner_.seek(std::max(time, Seconds(0)));
    status_.seeking = true;
    enter(RunState::Paused);
}

void Player::reset() {
    runner_.reset();
    if (state_ != RunState::Stopped) {
        archive();
        events_.clear();
        placed_.clear();
        placings_ = 0;
        show({});
        enter(RunState::Stopped);
        stage_.clear();
        eventsChanged();
    }
    restoreControls();
}

void Player::keepPose() {
    if (frame() && editor_.perform(keptPose(editor_.bench(), mechanism(), *frame())))
        reset();
}

void Player::setSpeed(double speed) {
    speed_ = speed;
    if (state_ == RunState::Running)
        runner_.play(speed_ * timeScaleOf(stage_.land()));
    stateChanged();
}

void Player::control(std::size_t drive, const DriveControl& control) {
    if (!upToDate())
        return;
    controls_[drive] = control;
    runner_.control(control);
    controlsChanged();
}

void Player::push(std::size_t which, Millimetres distance) {
    if (!upToDate())
        return;
    pushes_[which].distance = distance;
    runner_.control(pushes_[which]);
    controlsChanged();
}

void Player::tell(const RunInput& input) {
    if (state_ != RunState::Stopped)
        runner_.tell(input);
}

void Player::place(const PartPose& item) {
    if (state_ == RunState::Stopped)
        return;
    runner_.tell(item);
    placed_[item.part] = item.pose;
    ++placings_;
    showPoses();
}

void Player::enter(RunState state) {
    if (std::exchange(state_, state) != state)
        stateChanged();
}

void Player::show(RunStatus status) {
    const FramePtr before = std::exchange(status_, std::move(status)).frame;
    if (status_.frame != before)
        showPoses();
    if (frame() && (!before || before->staging != frame()->staging))
        showLooks();
    frameChanged();
}

void Player::showPoses() {
    if (!frame()) {
        editor_.showPoses(nullptr);
        return;
    }
    if (frame()->staging->placings == placings_)
        placed_.clear();
    std::map<PartIndex, Pose> items = placed_;
    items.insert(frame()->staging->moved.begin(), frame()->staging->moved.end());
    PartPoses poses = posesIn(mechanism(), *frame());
    for (const auto& [item, pose] : items)
        poses.push_back({item, pose});
    // A script's clock brings frames in which nothing has moved, and those need no new picture.
    const auto same = [](const PartPose& a, const PartPose& b) { return a.part == b.part && a.pose == b.pose; };
    if (!editor_.shownPoses() || !std::ranges::equal(poses, *editor_.shownPoses(), same))
        editor_.showPoses(std::make_shared<const PartPoses>(std::move(poses)));
}

void Player::showLooks() {
    std::map<PartIndex, Look> wanted = frame()->staging->looks;
    for (const auto& [part, look] : stage_.looks())
        wanted.try_emplace(part);
    for (const auto& [part, look] : wanted)
        if (const auto shown = stage_.looks().find(part);
            shown == stage_.looks().end() || shown->second.hidden != look.hidden || shown->second.colour != look.colour)
            stage_.setLook(part, look);
}

void Player::perform(const DriveControl& control) {
    if (const auto drive = std::ranges::find(controls_, control.part, &DriveControl::part); drive != controls_.end()) {
        drive->rpm = control.rpm;
        drive->powered = control.powered;
        if (drive->servoAngle && control.servoAngle)
            drive->servoAngle = control.servoAngle;
        controlsChanged();
    }
}

void Player::perform(const script::SwitchCamera& change) {
    std::optional<Viewpoint> viewpoint;
    if (change.camera) {
        PlacedPart camera = editor_.layout()[*change.camera];
        camera.moveTo(shown().poseOf(*change.camera));
        viewpoint = viewpointOf(camera);
    }
    stage_.setViewpoint(viewpoint);
}

void Player::archive() {
    Run ended{run_.mechanism, std::exchange(run_.recording, {})};
    if (ended.recording.frames().size() < 2)
        return;
    ended.recording.shrink(earlierRunShare);
    earlier_.push_front(std::move(ended));
    if (earlier_.size() > mostEarlierRuns)
        earlier_.pop_back();
    earlierRunsChanged();
}

void Player::restoreControls() {
    controls_ = mechanism().drives;
    pushes_ = mechanism().pushes;
    controlsChanged();
}

} // namespace trunnion
