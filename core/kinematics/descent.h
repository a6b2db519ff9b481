#pragma once

#include "core/solver/linkage.h"

namespace trunnion::solver {

/// Moves a mechanism towards a goal in short steps, closing its joints after each, so that it stays on its branch.
class Descent {
public:
    using Places = Linkage<SpatialSpace>::Places;
    using Rows = std::vector<BoundedRow<6>>;
    /// The equations to be met, with their errors in metres.
    using Goal = std::function<Rows(const Places&)>;

    Descent(const Mechanism& mechanism, const BodyStates& states);

    /// Goes on until the goal is met or can come no nearer. Returns the size of the errors that are left.
    double approach(const Goal& goal);

    /// How readily the goal's first two errors can be changed one without the other: from 0, at a dead point, to 1.
    double independence(const Goal& goal);

    /// The steps tried so far, times the bodies: a measure of time that is the same on every machine.
    [[nodiscard]] std::size_t effort() const { return effort_; }
    [[nodiscard]] const Mechanism& mechanism() const { return linkage_.mechanism(); }
    [[nodiscard]] double angle(const SharedAxis& about) const { return linkage_.angle(about, places); }
    [[nodiscard]] BoundedRow<6> turningTo(double angle, const SharedAxis& about, const Places& at) const;

    Places places;
    std::size_t mostEffort = SIZE_MAX; ///< Past it, nothing is approached any more.

private:
    /// Adds a row for each limit and stop that the bodies are within `margin` of.
    void addLimits(const Places& at, double margin);
    /// The damped Gauss-Newton step, shortened to keep the branch.
    Vectors<6> stepTowards(const Rows& goal, double damping);

    Linkage<SpatialSpace> linkage_;
    std::size_t effort_ = 0;
};

} // namespace trunnion::solver
