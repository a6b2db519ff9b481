#pragma once

#include "core/editor/editor.h"
#include "core/playback/runner.h"
#include "core/scene/shown_scene.h"

#include <deque>

namespace trunnion {

enum class RunState { Stopped, Running, Paused };

/// Runs an editor's model in a worker, and shows it through that editor and the stage. A run never alters the
/// document, and any edit resets it. Every call returns at once: its effect arrives with a later collect().
class Player {
public:
    static constexpr std::size_t mostEarlierRuns = 3;
    static constexpr std::size_t mostEvents = 200;

    /// `onNews` is called on another thread, to ask for a collect() on this one.
    Player(Editor& editor, Stage& stage, std::function<void()> onNews);

    void collect();
    /// Has the mechanism derived again if the document has changed. Starting a run does so too.
    void survey();

    void play();
    void pause();
    /// Pauses so many steps later, or earlier.
    void step(int steps);
    /// Pauses at `time`, running on to it as fast as possible if it lies ahead.
    void seek(Seconds time);
    void reset();
    /// Makes the pose that is shown the document's, as one step of history.
    void keepPose();

    [[nodiscard]] double speed() const { return speed_; }
    /// In simulated seconds a second, or `flatOut`.
    void setSpeed(double speed);

    /// What the drives have been told since the last reset, in the order of the mechanism's.
    [[nodiscard]] const std::vector<DriveControl>& controls() const { return controls_; }
    void control(std::size_t drive, const DriveControl& control);
    /// Likewise, of the parts that are pushed.
    [[nodiscard]] const std::vector<PushControl>& pushes() const { return pushes_; }
    void push(std::size_t which, Millimetres distance);
    void pull(const std::optional<Pull>& pull) { runner_.pull(pull); }
    /// Tells the scripts of a run that is on.
    void tell(const RunInput& input);
    /// Shows an item somewhere else, at once and until the run ends.
    void place(const PartPose& item);

    [[nodiscard]] RunState state() const { return state_; }
    [[nodiscard]] const RunStatus& status() const { return status_; }
    /// What is shown; null when that is the document itself.
    [[nodiscard]] const Frame* frame() const { return status_.frame.get(); }
    [[nodiscard]] Seconds time() const { return status_.frame ? status_.frame->time : Seconds(); }
    [[nodiscard]] ShownScene shown() const { return {editor_.layout(), editor_.shownPoses(), stage_}; }

    /// It lags behind an edit, and its part indices are not the document's, until upToDate().
    [[nodiscard]] const Mechanism& mechanism() const { return *run_.mechanism; }
    [[nodiscard]] bool upToDate() const { return survey_ == Survey::Done; }
    [[nodiscard]] const Run& run() const { return run_; }
    /// The latest first.
    [[nodiscard]] const std::deque<Run>& earlierRuns() const { return earlier_; }
    /// The latest of this run's, oldest first.
    [[nodiscard]] const std::deque<SimulationEvent>& events() const { return events_; }

    Signal<> outdated; ///< The document has changed, so a survey() is due.
    Signal<> mechanismChanged;
    Signal<> stateChanged; ///< Or the speed.
    Signal<> frameChanged; ///< Or anything else of the status.
    Signal<> earlierRunsChanged;
    Signal<> controlsChanged;
    Signal<> eventsChanged;
    Signal<script::ShowMessage> messageShown;

private:
    enum class Survey { Due, UnderWay, Done };

    void enter(RunState state);
    void show(RunStatus status);
    void showPoses();
    void showLooks();
    void perform(const DriveControl& control);
    void perform(const MediaCue& cue) { stage_.cue(cue); }
    void perform(const script::SwitchCamera& change);
    void perform(const script::ShowMessage& message) { messageShown(message); }
    void archive();
    void restoreControls();

    Editor& editor_;
    Stage& stage_;
    Survey survey_ = Survey::Due;
    RunState state_ = RunState::Stopped;
    double speed_ = 1;
    Run run_;
    RunStatus status_;
    std::vector<DriveControl> controls_;
    std::vector<PushControl> pushes_;
    std::deque<SimulationEvent> events_;
    std::deque<Run> earlier_;
    std::map<PartIndex, Pose> placed_; ///< Until a frame has taken in all the `placings_`.
    std::size_t placings_ = 0;
    std::vector<Subscription> subscriptions_;
    Runner runner_;
};

} // namespace trunnion
