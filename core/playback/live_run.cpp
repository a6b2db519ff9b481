#include "core/playback/live_run.h"

namespace trunnion {

LiveRun::LiveRun(MechanismPtr mechanism)
    : mechanism_(std::move(mechanism)),
      director_(mechanism_->layout, mechanism_->structure, mechanism_->settings, mechanism_->scripts),
      recording_(bytesPerFrame(*mechanism_)), newest_(capture(*mechanism_, director_)) {
    recording_.add(newest_);
}

void LiveRun::moveTo(Seconds time, Clock::time_point deadline, const std::stop_token& stop) {
    // Without forces, recording is most of the work. With them, the user may well stop short of a distant time.
    if (mechanism_->settings.motionOnly && std::isfinite(time.value))
        recording_.makeRoomUpTo(time);
    while (end() < time) {
        const Seconds due = recording_.nextTime();
        if (!director_.asleep())
            lastAwake_ = std::min(time, due);
        director_.advanceTo(std::min(time, due), stop);
        newest_ = capture(*mechanism_, director_);
        if (end() >= due)
            recording_.add(newest_);
        if (stop.stop_requested() || Clock::now() >= deadline || (std::isinf(time.value) && settled()))
            break;
    }
    playhead_ = std::min(time, end());
}

Seconds LiveRun::stepped(Seconds time, int steps) const {
    const bool recorded = steps < 0 || time < end();
    const Seconds length = recorded ? std::max(stepLength, recording_.interval()) : stepLength;
    return std::max(time + length * steps, Seconds(0));
}

void LiveRun::tell(const RunInput& input) {
    director_.tell(input);
    lastAwake_ = end();
}

const FramePtr& LiveRun::shown() const {
    return playhead_ >= end() ? newest_ : recording_.nearest(playhead_);
}

bool LiveRun::settled() const {
    // The solver works a little ahead, so its last motion and events come after it says that it sleeps.
    constexpr Seconds lookAhead{0.2};
    return director_.asleep() && end() >= lastAwake_ + lookAhead;
}

} // namespace trunnion
