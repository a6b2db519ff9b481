#pragma once

#include "core/playback/live_run.h"

#include <condition_variable>
#include <mutex>
#include <thread>

namespace trunnion {

/// As a speed: as fast as the computer can go.
inline constexpr double flatOut = infinity;

struct RunStatus {
    FramePtr frame;          ///< At the playhead. Null until the run has been compiled.
    Seconds end;             ///< How far it has been simulated.
    double speedReached = 0; ///< Of late, in simulated seconds a second; 0 until it is known.
    bool atRest = false;
    bool seeking = false; ///< Still on its way to a time that was asked for.
    bool failed = false;  ///< The last event tells why.
};

/// What the worker has to tell since it was last asked.
struct RunReport {
    MechanismPtr mechanism; ///< Null unless it is new.
    std::optional<RunStatus> status;
    std::vector<SimulationEvent> events;
    std::vector<Happening> happenings;
};

/// The worker thread, which derives a model's mechanism and runs it. Orders go in and reports come out through a
/// mailbox, so no call waits for the work, and the thread sleeps whenever there is none.
class Runner {
public:
    /// `onNews` is called on the worker's thread, when there is something to collect() and was nothing before.
    explicit Runner(std::function<void()> onNews);
    ~Runner();

    /// Ends any run, and starts on another model.
    void load(const Document& document, std::shared_ptr<const Land> land = {});
    /// Ends any run. Nothing more is reported of it.
    void reset();

    // Any of these three starts a run if there is none.
    /// A speed of 0 pauses.
    void play(double speed);
    /// Pauses at this time.
    void seek(Seconds time);
    void step(int steps);

    void control(const DriveControl& drive);
    void control(const PushControl& push);
    void pull(const std::optional<Pull>& pull);
    void tell(const RunInput& input);

    /// Also brings the caller's copy of the recording up to date.
    RunReport collect(Recording& recording);

private:
    using Clock = LiveRun::Clock;

    struct Model {
        Layout layout;
        SimulationSettings settings;
        std::optional<script::ScriptRun> scripts;
    };
    struct Orders {
        std::optional<Model> model;
        bool restart = false;
        bool running = false; ///< A run is wanted, if only a paused one.
        double speed = 0;
        std::optional<Seconds> goal;
        bool dropGoal = false;
        int steps = 0;
        std::map<PartIndex, DriveControl> controls;
        std::map<PartIndex, PushControl> pushes;
        std::optional<std::optional<Pull>> pull;
        std::vector<RunInput> inputs;
        std::stop_source runEnded;
    };
    class Work;

    void order(const std::function<void(Orders&)>& change);
    void endRun(Orders& orders);
    /// Waits for new orders, unless the worker is `busy` with its standing ones.
    Orders takeOrders(bool busy, const std::stop_token& quit);
    /// Writes to the mailbox, unless the orders that were followed have been overtaken.
    void post(const std::function<bool()>& overtaken, const std::function<void()>& write);

    std::function<void()> onNews_;
    std::mutex mutex_;
    std::condition_variable_any ordered_;
    Orders orders_;
    bool newOrders_ = false;
    RunReport report_;
    Recording recording_;
    bool newsSent_ = false;
    std::jthread thread_;
};

} // namespace trunnion
