#include "core/playback/runner.h"

namespace trunnion {
namespace {

using namespace std::chrono_literals;

constexpr auto tickLength = 16ms;
constexpr auto speedWindow = 500ms;
/// After a longer hold-up the run goes on from where it was, rather than race to catch up.
constexpr Seconds longestTick{0.1};

Seconds inSeconds(std::chrono::duration<double> span) {
    return Seconds(span.count());
}

} // namespace

/// All that belongs to the worker's thread alone.
class Runner::Work {
public:
    explicit Work(Runner& runner) : runner_(runner) {}

    void loop(const std::stop_token& quit) {
        for (Orders orders = runner_.takeOrders(false, quit); !quit.stop_requested();
             orders = runner_.takeOrders(busy_, quit)) {
            try {
                follow(orders);
            } catch (const std::exception& error) {
                giveUp(orders, error);
            }
        }
    }

private:
    void follow(Orders& orders) {
        if (orders.restart) {
            run_.reset();
            goal_.reset();
            busy_ = false;
        }
        if (orders.model)
            survey(std::move(*orders.model));
        if (!orders.running || orders.runEnded.stop_requested())
            return;
        if (!run_)
            run_.emplace(mechanism_);
        for (const auto& [part, drive] : orders.controls)
            run_->director().control(drive);
        for (const auto& [part, push] : orders.pushes)
            run_->director().simulation().control(push);
        if (orders.pull)
            run_->director().simulation().pull(*orders.pull);
        for (const RunInput& input : orders.inputs)
            run_->tell(input);
        aim(orders);
        tick(orders);
    }

    void survey(Model model) {
        mechanism_ =
            std::make_shared<const Mechanism>(std::move(model.layout), model.settings, std::move(model.scripts));
        runner_.post([&] { return runner_.orders_.model.has_value(); },
                     [&] { runner_.report_.mechanism = mechanism_; });
    }

    /// Pausing or playing abandons a goal; other orders leave it standing.
    void aim(const Orders& orders) {
        if (orders.goal || orders.dropGoal)
            goal_ = orders.goal;
        if (orders.steps != 0)
            goal_ = run_->stepped(goal_.value_or(run_->shown()->time), orders.steps);
    }

    void tick(const Orders& orders) {
        const Clock::time_point now = Clock::now();
        if (!busy_) {
            lastTick_ = now - tickLength;
            startTiming(now);
        }
        const Seconds elapsed = std::min(inSeconds(now - std::exchange(lastTick_, now)), longestTick);
        const bool playing = orders.speed > 0 && !run_->atRest();
        if (goal_ || playing)
            run_->moveTo(goal_.value_or(run_->playhead() + elapsed * orders.speed), now + tickLength,
                         orders.runEnded.get_token());
        if (goal_ && run_->playhead() >= *goal_)
            goal_.reset();
        busy_ = goal_ || (orders.speed > 0 && !run_->atRest());
        timeSpeed();
        publish(orders);
        if (busy_)
            std::this_thread::sleep_until(now + tickLength);
    }

    void startTiming(Clock::time_point now) {
        timedSince_ = now;
        timedFrom_ = run_->playhead();
    }

    void timeSpeed() {
        const Clock::time_point now = Clock::now();
        if (!busy_) {
            speedReached_ = 0;
        } else if (now - timedSince_ >= speedWindow) {
            speedReached_ = (run_->playhead() - timedFrom_) / inSeconds(now - timedSince_);
            startTiming(now);
        }
    }

    void publish(const Orders& orders) {
        const std::vector<SimulationEvent> events = run_->director().takeEvents();
        const std::vector<Happening> happenings = run_->director().takeHappenings();
        runner_.post([&] { return orders.runEnded.stop_requested(); },
                     [&] {
                         const bool seeking = goal_ || runner_.orders_.goal || runner_.orders_.steps != 0;
                         runner_.report_.status = {run_->shown(), run_->end(), speedReached_, run_->atRest(), seeking};
                         std::ranges::copy(events, std::back_inserter(runner_.report_.events));
                         std::ranges::copy(happenings, std::back_inserter(runner_.report_.happenings));
                         runner_.recording_.catchUp(run_->recording());
                     });
    }

    void giveUp(const Orders& orders, const std::exception& error) {
        const SimulationEvent event{.time = run_ ? run_->end() : Seconds(),
                                    .text = Text::tr("The run cannot go on: %1").arg(std::string(error.what()))};
        run_.reset();
        busy_ = false;
        runner_.post([&] { return orders.runEnded.stop_requested(); },
                     [&] {
                         runner_.report_.status = {.failed = true};
                         runner_.report_.events = {event};
                     });
    }

    Runner& runner_;
    MechanismPtr mechanism_ = std::make_shared<const Mechanism>();
    std::optional<LiveRun> run_;
    std::optional<Seconds> goal_;
    bool busy_ = false;
    Clock::time_point lastTick_;
    Clock::time_point timedSince_;
    Seconds timedFrom_;
    double speedReached_ = 0;
};

Runner::Runner(std::function<void()> onNews)
    : onNews_(std::move(onNews)), thread_([this](const std::stop_token& quit) { Work(*this).loop(quit); }) {}

Runner::~Runner() {
    reset();
}

void Runner::load(const Document& document, std::shared_ptr<const Land> land) {
    Model model{document.layout(), SimulationSettings::from(document.environment().settings()), scriptsOf(document)};
    model.settings.land = std::move(land);
    order([&](Orders& orders) {
        endRun(orders);
        report_.mechanism = nullptr;
        orders.model = std::move(model);
    });
}

void Runner::reset() {
    order([this](Orders& orders) { endRun(orders); });
}

void Runner::play(double speed) {
    order([speed](Orders& orders) {
        orders.running = true;
        orders.speed = speed;
        orders.goal.reset();
        orders.dropGoal = true;
        orders.steps = 0;
    });
}

void Runner::seek(Seconds time) {
    order([time](Orders& orders) {
        orders.running = true;
        orders.speed = 0;
        orders.goal = time;
        orders.steps = 0;
    });
}

void Runner::step(int steps) {
    order([steps](Orders& orders) {
        orders.running = true;
        orders.speed = 0;
        orders.steps += steps;
    });
}

void Runner::control(const DriveControl& drive) {
    order([&](Orders& orders) { orders.controls[drive.part] = drive; });
}

void Runner::control(const PushControl& push) {
    order([&](Orders& orders) { orders.pushes[push.part] = push; });
}

void Runner::pull(const std::optional<Pull>& pull) {
    order([&](Orders& orders) { orders.pull.emplace(pull); });
}

void Runner::tell(const RunInput& input) {
    order([&](Orders& orders) { orders.inputs.push_back(input); });
}

RunReport Runner::collect(Recording& recording) {
    const std::scoped_lock lock(mutex_);
    newsSent_ = false;
    recording.catchUp(recording_);
    return std::exchange(report_, {});
}

void Runner::order(const std::function<void(Orders&)>& change) {
    const std::scoped_lock lock(mutex_);
    change(orders_);
    // A report that is yet to be collected must not say that a goal set since has been reached.
    if (report_.status && (orders_.goal || orders_.steps != 0))
        report_.status->seeking = true;
    newOrders_ = true;
    ordered_.notify_one();
}

void Runner::endRun(Orders& orders) {
    orders.runEnded.request_stop();
    orders = {.model = std::move(orders.model), .restart = true};
    report_ = {.mechanism = report_.mechanism};
    recording_ = {};
}

Runner::Orders Runner::takeOrders(bool busy, const std::stop_token& quit) {
    std::unique_lock lock(mutex_);
    ordered_.wait(lock, quit, [&] { return busy || newOrders_; });
    newOrders_ = false;
    // The speed stands until it is changed. Controls wait for a run to apply them to.
    Orders standing{.running = orders_.running, .speed = orders_.speed, .runEnded = orders_.runEnded};
    if (!orders_.running) {
        standing.controls = orders_.controls;
        standing.pushes = orders_.pushes;
    }
    return std::exchange(orders_, std::move(standing));
}

void Runner::post(const std::function<bool()>& overtaken, const std::function<void()>& write) {
    {
        const std::scoped_lock lock(mutex_);
        if (overtaken())
            return;
        write();
        if (std::exchange(newsSent_, true))
            return;
    }
    onNews_();
}

} // namespace trunnion
