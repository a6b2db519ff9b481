#pragma once

#include "core/playback/curves.h"
#include "core/playback/player.h"

namespace trunnion {

/// The couplings and points that the user follows from run to run. It marks them in the viewport.
class Watch {
public:
    Watch(Editor& editor, const Player& player);

    [[nodiscard]] const Watched& watched() const { return watched_; }
    /// Where the watched couplings are in the player's mechanism.
    [[nodiscard]] const std::vector<std::size_t>& rows() const { return rows_; }
    /// Only while the player is up to date.
    void watchCouplings(std::span<const std::size_t> rows);

    /// Starts to trace a point, or stops if it is traced already.
    void toggleTrace(const TracedPoint& point);
    void clearTraces();

    /// How many earlier runs are shown with the present one.
    [[nodiscard]] std::size_t compared() const { return compared_; }
    void compare(std::size_t runs);
    /// The latest first.
    [[nodiscard]] std::vector<const Run*> comparedRuns() const;

    Signal<> couplingsChanged;
    Signal<> pointsChanged;
    Signal<> comparedRunsChanged;

private:
    void findRows();
    void traceEarlierRuns();
    void markCouplings();
    void markTraces();
    [[nodiscard]] Pose motionOf(PartIndex part) const;
    void show(OverlayOwner owner, Overlay overlay);

    Editor& editor_;
    const Player& player_;
    Watched watched_;
    std::vector<std::size_t> rows_;
    std::size_t compared_ = 1;
    std::vector<Polyline> earlierTraces_;
    std::vector<Subscription> subscriptions_;
};

} // namespace trunnion
