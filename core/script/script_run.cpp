#include "core/script/script_run.h"

#include "core/script/script_state.h"

#include <deque>

namespace trunnion::script {
namespace {

/// Whole numbers, so that ten waits of a tenth end exactly with one of a second.
using Instant = std::chrono::microseconds;
constexpr Instant never = Instant::max();

/// Blocks run and actions taken, after which a call leaves the rest for the next.
constexpr std::size_t workOfOneCall = 20'000;

Instant instantOf(Seconds time) {
    return Instant(std::llround(std::clamp(time.value, 0.0, 1e12) * 1e6));
}

Instant durationOf(const Instruction& instruction) {
    return instantOf(Seconds(instruction.block.number("seconds")));
}

/// How far a script has come through one stack of blocks.
struct Frame {
    const std::vector<Instruction>* stack = nullptr;
    std::size_t next = 0;
    double roundsLeft = 0; ///< After this one.
    Instant roundBegan{};
};

struct Glide {
    const Instruction* move = nullptr;
    Instant began{};
    double done = 0;
};

/// A script, which is either under way or waiting for its event.
struct Thread {
    const Instruction* event = nullptr;
    std::vector<Frame> frames;
    std::optional<Glide> glide;
    Instant wake = never;
    Instant alarm = never; ///< Of a timer.

    [[nodiscard]] Instant due() const { return std::min(wake, alarm); }

    /// A script that is under way takes no notice of its event.
    void start(Instant now) {
        if (wake != never)
            return;
        frames = {{&(*event)[Arm::Body]}};
        wake = now;
    }
};

} // namespace

class ScriptRun::Machine {
public:
    explicit Machine(const Document& document)
        : program_(std::make_shared<const Program>(compile(document))), state_(program_->hiddenAtStart) {
        for (const Instruction& event : program_->events) {
            Thread& thread = threads_.emplace_back(Thread{&event});
            if (event.block.kind == BlockKind::WhenStart)
                thread.start({});
            else if (event.block.kind == BlockKind::WhenTimer)
                thread.alarm = durationOf(event);
        }
    }

    [[nodiscard]] const Program& program() const { return *program_; }

    [[nodiscard]] Instant due() const {
        Instant due = events_.empty() ? never : events_.front().first;
        for (const Thread& thread : threads_)
            due = std::min(due, thread.due());
        return due;
    }

    std::vector<Action> advanceTo(Instant time, std::span<const Event> events) {
        latest_ = std::max(latest_, time);
        for (const Event& event : events)
            events_.emplace_back(latest_, event);
        work_ = 0;
        for (now_ = due(); now_ <= latest_ && work_ + actions_.size() < workOfOneCall; now_ = due()) {
            for (; !events_.empty() && events_.front().first == now_; events_.pop_front())
                announce(events_.front().second);
            for (Thread& thread : threads_)
                serve(thread);
        }
        return std::exchange(actions_, {});
    }

private:
    void announce(const Event& event) {
        for (Thread& thread : threads_)
            if (state_.setsOff(event, *thread.event))
                thread.start(now_);
        state_.note(event);
    }

    /// It ends, since only a loop goes back, and each of its rounds takes time.
    void serve(Thread& thread) {
        for (++work_; thread.due() == now_; ++work_) {
            if (thread.wake == now_) {
                step(thread);
            } else {
                thread.alarm += durationOf(*thread.event);
                thread.start(now_);
            }
        }
    }

    void step(Thread& thread) {
        if (thread.glide)
            carry(thread, *thread.glide);
        else if (thread.frames.empty())
            thread.wake = never;
        else if (Frame& frame = thread.frames.back(); frame.next < frame.stack->size())
            run(thread, (*frame.stack)[frame.next++]);
        else if (frame.roundsLeft < 1)
            thread.frames.pop_back();
        else {
            thread.wake = std::max(now_, frame.roundBegan + instantOf(beat));
            frame = {frame.stack, 0, frame.roundsLeft - 1, thread.wake};
        }
    }

    void run(Thread& thread, const Instruction& instruction) {
        const auto enter = [&](Arm arm, double rounds) {
            if (rounds >= 1)
                thread.frames.push_back({&instruction[arm], 0, rounds - 1, now_});
        };
        switch (instruction.block.kind) {
        case BlockKind::Wait:
            thread.wake = now_ + durationOf(instruction);
            break;
        case BlockKind::Repeat:
            enter(Arm::Body, instruction.block.number("times"));
            break;
        case BlockKind::Forever:
            enter(Arm::Body, infinity);
            break;
        case BlockKind::If:
        case BlockKind::IfElse:
            enter(state_.holds(instruction[Arm::Condition].front()) ? Arm::Body : Arm::Else, 1);
            break;
        case BlockKind::Move:
            thread.glide = {&instruction, now_};
            break;
        default:
            state_.act(instruction, actions_);
        }
    }

    void carry(Thread& thread, Glide& glide) {
        const Instant end = glide.began + durationOf(*glide.move);
        const double done =
            now_ == end ? 1 : double((now_ - glide.began).count()) / double((end - glide.began).count());
        if (done > glide.done)
            state_.shift(*glide.move, done - glide.done, actions_);
        glide.done = done;
        thread.wake = std::min(end, now_ + instantOf(beat));
        if (now_ == end)
            thread.glide.reset();
    }

    std::shared_ptr<const Program> program_; ///< Shared by copies, since threads point into it.
    ScriptState state_;
    std::vector<Thread> threads_;
    std::deque<std::pair<Instant, Event>> events_;
    std::vector<Action> actions_;
    Instant latest_{};
    Instant now_{};
    std::size_t work_ = 0;
};

ScriptRun::ScriptRun(const Document& document) : machine_(std::make_unique<Machine>(document)) {}
ScriptRun::ScriptRun(const ScriptRun& other) : machine_(std::make_unique<Machine>(*other.machine_)) {}
ScriptRun::ScriptRun(ScriptRun&& other) noexcept = default;
ScriptRun::~ScriptRun() = default;

ScriptRun& ScriptRun::operator=(ScriptRun other) noexcept {
    machine_.swap(other.machine_);
    return *this;
}

bool ScriptRun::empty() const {
    return machine_->program().events.empty();
}

const std::vector<Text>& ScriptRun::warnings() const {
    return machine_->program().warnings;
}

const PartIndices& ScriptRun::watchedParts() const {
    return machine_->program().watched;
}

bool ScriptRun::listensTo(std::string_view key) const {
    return machine_->program().keys.contains(key);
}

std::vector<Action> ScriptRun::advanceTo(Seconds time, std::span<const Event> events) {
    return machine_->advanceTo(instantOf(time), events);
}

std::optional<Seconds> ScriptRun::nextCall() const {
    const Instant due = machine_->due();
    return due == never ? std::nullopt : std::optional(Seconds(double(due.count()) / 1e6));
}

} // namespace trunnion::script
