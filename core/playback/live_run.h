#pragma once

#include "core/playback/recording.h"

#include <chrono>

namespace trunnion {

/// A simulation that records itself, with a playhead that can go back over what it has recorded.
class LiveRun {
public:
    using Clock = std::chrono::steady_clock;

    static constexpr Seconds stepLength{0.01};

    explicit LiveRun(MechanismPtr mechanism);

    /// Moves the playhead to `time`, simulating whatever has not been recorded. It stops short at the deadline.
    void moveTo(Seconds time, Clock::time_point deadline, const std::stop_token& stop);
    /// The time that lies so many steps on from `time`. Among recorded frames, a step is at least one of them.
    [[nodiscard]] Seconds stepped(Seconds time, int steps) const;
    /// The run goes on for a while after it, even if it was at rest.
    void tell(const RunInput& input);

    [[nodiscard]] Seconds playhead() const { return playhead_; }
    [[nodiscard]] Seconds end() const { return newest_->time; }
    [[nodiscard]] const FramePtr& shown() const;
    /// The playhead is at the end, and nothing will move there until a control is worked.
    [[nodiscard]] bool atRest() const { return playhead_ >= end() && settled(); }

    [[nodiscard]] const Recording& recording() const { return recording_; }
    [[nodiscard]] Director& director() { return director_; }

private:
    [[nodiscard]] bool settled() const;

    MechanismPtr mechanism_;
    Director director_;
    Recording recording_;
    FramePtr newest_;
    Seconds playhead_;
    Seconds lastAwake_;
};

} // namespace trunnion
