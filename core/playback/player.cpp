#include "core/playback/player.h"

#include "core/operations/nodes.h"

namespace trunnion {
namespace {

/// Of the memory that the live recording may take, for each earlier one.
constexpr double earlierRunShare = 0.25;

} // namespace

Player::Player(Editor& editor, std::function<void()> onNews) : editor_(editor), runner_(std::move(onNews)) {
    subscriptions_ = {editor.environment().applied.connect([this](const ChangeSet&) {
                          survey_ = Survey::Due;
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
    if (report.mechanism && survey_ == Survey::UnderWay) {
        survey_ = Survey::Done;
        run_.mechanism = std::move(report.mechanism);
        controls_ = mechanism().drives;
        mechanismChanged();
    }
    if (report.status && report.status->failed) {
        reset();
        editor_.notify({report.events.back().text, Tone::Invalid});
        return;
    }
    if (report.status)
        show(std::move(*report.status));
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
    runner_.load(editor_.layout(), SimulationSettings::from(editor_.environment().settings()));
}

void Player::play() {
    survey();
    runner_.play(speed_);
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
        show({});
        enter(RunState::Stopped);
        eventsChanged();
    }
    restoreControls();
}

void Player::keepPose() {
    if (const auto poses = editor_.shownPoses();
        frame() && poses && editor_.perform(poseParts(editor_.bench(), *poses)))
        reset();
}

void Player::setSpeed(double speed) {
    speed_ = speed;
    if (state_ == RunState::Running)
        runner_.play(speed_);
    stateChanged();
}

void Player::control(std::size_t drive, const DriveControl& control) {
    if (!upToDate())
        return;
    controls_[drive] = control;
    runner_.control(control);
    controlsChanged();
}

void Player::enter(RunState state) {
    if (std::exchange(state_, state) != state)
        stateChanged();
}

void Player::show(RunStatus status) {
    const FramePtr before = std::exchange(status_, std::move(status)).frame;
    if (status_.frame != before)
        editor_.showPoses(frame() ? std::make_shared<const PartPoses>(posesIn(mechanism(), *frame())) : nullptr);
    frameChanged();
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
    controlsChanged();
}

} // namespace trunnion
