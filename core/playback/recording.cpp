#include "core/playback/recording.h"

namespace trunnion {
namespace {

constexpr std::size_t fewestFrames = 16;

/// A large model starts at an interval that fills the recording no sooner than this, rather than spend its time on
/// frames that would soon be dropped.
constexpr Seconds firstFilling{15};

std::size_t framesThatFit(std::size_t frameBytes, double share = 1) {
    const auto bytes = static_cast<std::size_t>(Recording::memoryBudget * share);
    return std::clamp(bytes / frameBytes, fewestFrames, Recording::mostFrames);
}

} // namespace

Recording::Recording(std::size_t frameBytes) : frameBytes_(frameBytes) {
    while (interval_ * static_cast<double>(framesThatFit(frameBytes_)) < firstFilling && interval_ < Seconds(0.04))
        interval_ = interval_ * 2;
}

const FramePtr& Recording::nearest(Seconds time) const {
    const double place = std::clamp(std::round(time / interval_), 0.0, static_cast<double>(frames_.size() - 1));
    return frames_[static_cast<std::size_t>(place)];
}

void Recording::add(FramePtr frame) {
    frames_.push_back(std::move(frame));
    shrink(1);
}

void Recording::shrink(double share) {
    while (frames_.size() > framesThatFit(frameBytes_, share))
        thin();
}

void Recording::makeRoomUpTo(Seconds time) {
    while (interval_ * static_cast<double>(framesThatFit(frameBytes_)) <= time)
        thin();
}

void Recording::catchUp(const Recording& later) {
    if (frames_.empty() || interval_ != later.interval_)
        *this = later;
    else
        frames_.insert(frames_.end(), later.frames_.begin() + std::ssize(frames_), later.frames_.end());
}

void Recording::thin() {
    const std::size_t kept = (frames_.size() + 1) / 2;
    for (std::size_t i = 1; i < kept; ++i)
        frames_[i] = std::move(frames_[2 * i]);
    frames_.resize(kept);
    interval_ = interval_ * 2;
}

} // namespace trunnion
