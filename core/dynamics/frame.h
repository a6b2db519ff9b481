#pragma once

#include "core/solver/linkage.h"

namespace trunnion::solver {

enum class Method {
    /// Forces act where the step starts. It keeps energy and momentum.
    Leapfrog,
    /// Forces act where the step is expected to end. It is less exact, but holds its branch at a dead point.
    Projected,
    /// Projected, when the drives decide the whole motion. Then the poses are exact however long the step is.
    Driven,
};

struct TetherState {
    double length = 0;
    double taken = 0; ///< The same, and what has been wound on since the start.
    std::vector<double> wraps;
};

/// One step, and the state that it ends in.
template <class Space>
struct Frame {
    double time = 0; ///< At its end.
    double span = 0;
    double kick = 0; ///< How long its forces act: about from the middle of the step before to its own middle.
    Method method = Method::Leapfrog;
    bool touched = false; ///< A contact, a stop or a tug took part, so the motion may not be smooth.

    typename Linkage<Space>::Places places; ///< At its end.
    Vectors<Space::size> velocities;        ///< Its mean.
    Vectors<Space::size> momenta;
    std::vector<double> targets; ///< The angle at which each actuator's drive should be, at its end.
    std::vector<TetherState> tethers;

    std::vector<double> forces;  ///< Of the linkage's rows.
    std::vector<double> efforts; ///< Of the Efforts.
    std::vector<double> drags;   ///< The friction torque in each bearing.
    double burden = infinity;    ///< The sum of the sizes of all the forces that the joints and drives work against.
};

/// The last three steps, oldest first, and the one that is being worked out.
template <class Space>
class History {
public:
    void fill(const Frame<Space>& frame) { frames_.fill(frame); }
    void advance() { ++oldest_; }

    [[nodiscard]] const Frame<Space>& earliest() const { return frames_[oldest_ % 4]; }
    [[nodiscard]] const Frame<Space>& before() const { return frames_[(oldest_ + 1) % 4]; }
    [[nodiscard]] const Frame<Space>& last() const { return frames_[(oldest_ + 2) % 4]; }
    [[nodiscard]] const Frame<Space>& next() const { return frames_[(oldest_ + 3) % 4]; }
    Frame<Space>& next() { return frames_[(oldest_ + 3) % 4]; }

private:
    std::array<Frame<Space>, 4> frames_;
    std::size_t oldest_ = 0;
};

/// The size of the force in a bearing.
template <class Space>
double bearingForce(const Linkage<Space>& linkage, std::size_t bearing, const std::vector<double>& forces) {
    const auto& tie = linkage.tie(bearing);
    return Space::forceIn(tie.pin, &forces[tie.firstRow]);
}

/// Adds `scale` times the weights and the load torques.
template <class Space>
void addLoads(const Linkage<Space>& linkage, const Mechanism& mechanism, const typename Linkage<Space>::Places& places,
              double scale, Vectors<Space::size>& sum) {
    const auto fall = linkage.space().force(mechanism.gravity * scale);
    for (BodyId body = 1; body < sum.size(); ++body)
        sum[body] += fall * mechanism.bodies[body].mass;
    for (const Actuator& actuator : mechanism.actuators)
        if (actuator.load != 0)
            linkage.angleRow(actuator, places).apply(actuator.bodies, actuator.load * scale, sum);
}

} // namespace trunnion::solver
