#pragma once

#include "core/playback/frame.h"

namespace trunnion {

/// A run's frames at even intervals from its start, in bounded memory: whenever it is full, it drops every other
/// frame and doubles its interval. Copies share their frames.
class Recording {
public:
    static constexpr std::size_t memoryBudget = 128U << 20U;
    static constexpr std::size_t mostFrames = 16384;
    static constexpr Seconds finestInterval{0.005};

    Recording() = default;
    explicit Recording(std::size_t frameBytes);

    [[nodiscard]] const std::vector<FramePtr>& frames() const { return frames_; }
    [[nodiscard]] Seconds interval() const { return interval_; }
    /// The time of the frame that add() expects.
    [[nodiscard]] Seconds nextTime() const { return interval_ * static_cast<double>(frames_.size()); }
    /// Only when there are frames.
    [[nodiscard]] const FramePtr& nearest(Seconds time) const;

    void add(FramePtr frame);
    /// Thins it until it takes at most this share of the budget.
    void shrink(double share);
    /// Thins it now as far as it will have been by `time`, which spares the frames that would be dropped on the way.
    void makeRoomUpTo(Seconds time);
    /// Becomes a copy of a later state of the same recording, at the cost of the new frames alone.
    void catchUp(const Recording& later);

private:
    void thin();

    std::size_t frameBytes_ = 1;
    Seconds interval_ = finestInterval;
    std::vector<FramePtr> frames_;
};

/// A run as it can be looked back on, even after the document has changed.
struct Run {
    MechanismPtr mechanism = std::make_shared<const Mechanism>();
    Recording recording;
};

} // namespace trunnion
