#pragma once

#include "core/dynamics/frame.h"

namespace trunnion::solver {

/// Dry friction in bearings, from the loads of the step before.
///
/// It enters the matrix as the viscosity that gives the dry force at the expected speed. That costs no bounded rows,
/// and a bearing that has stopped becomes so viscous that it holds.
template <class Space>
class BearingFriction {
public:
    static constexpr int N = Space::size;
    using Places = typename Linkage<Space>::Places;
    using Damper = typename Linkage<Space>::Damper;

    explicit BearingFriction(double coefficient) : coefficient_(coefficient) {}

    [[nodiscard]] bool exists() const { return coefficient_ > 0; }
    [[nodiscard]] std::span<const Damper> dampers() const { return dampers_; }

    /// Takes the rows at these places, in metres of the pin's surface.
    [[gnu::flatten]] void linearise(const Linkage<Space>& linkage, const Places& at) {
        dampers_.clear();
        const std::vector<Bearing>& bearings = linkage.mechanism().bearings;
        for (std::size_t index = 0; exists() && index < bearings.size(); ++index) {
            const Bearing& bearing = bearings[index];
            if (bearing.kind != JointKind::Slider)
                dampers_.push_back({index, Row<N>::opposed(linkage.space().torque(at[bearing.bodies.second],
                                                                                  bearing.axis * bearing.radius))});
            if (bearing.kind != JointKind::Hinge)
                dampers_.push_back({index, linkage.slideRow(index, at)});
        }
    }

    /// Expects these velocities. Where a bearing is reversing, its change since `earlier` stands for its speed.
    void expect(const Linkage<Space>& linkage, const Vectors<N>& velocities, const Vectors<N>& earlier) {
        speeds_.assign(linkage.mechanism().bearings.size(), creep * creep);
        for (const Damper& damper : dampers_) {
            const double rate = rateOf(linkage, damper, velocities);
            const double change = rate - rateOf(linkage, damper, earlier);
            speeds_[damper.bearing] += std::max(rate * rate, change * change);
        }
        for (double& speed : speeds_)
            speed = std::sqrt(speed);
    }

    /// Raises the expected speeds that turned out far too low, and returns whether there were any.
    bool breakAway(const Linkage<Space>& linkage, const Vectors<N>& velocities) {
        bool any = false;
        for (const Damper& damper : dampers_)
            if (const double speed = std::abs(rateOf(linkage, damper, velocities));
                damper.weight > 0 && speed > tolerated * speeds_[damper.bearing]) {
                speeds_[damper.bearing] = speed;
                any = true;
            }
        return any;
    }

    /// Sets the viscosities for impulses over `kick`, from the forces of a frame.
    void weigh(const Linkage<Space>& linkage, const Frame<Space>& frame, double kick) {
        for (Damper& damper : dampers_) {
            const double load =
                std::min(bearingForce(linkage, damper.bearing, frame.forces), greatestLeverage * frame.burden);
            damper.weight = std::min(coefficient_ * load * kick / speeds_[damper.bearing],
                                     Linkage<Space>::greatestWeightRatio * linkage.tie(damper.bearing).mass);
        }
    }

    void apply(const Linkage<Space>& linkage, const Vectors<N>& velocities, Vectors<N>& impulses) const {
        for (const Damper& damper : dampers_)
            damper.row.apply(linkage.tie(damper.bearing).slot.bodies,
                             -damper.weight * rateOf(linkage, damper, velocities), impulses);
    }

    /// The torque on the second body of each bearing.
    void record(const Linkage<Space>& linkage, const Vectors<N>& velocities, double kick,
                std::vector<double>& torques) const {
        // Backwards, so that where a bearing both turns and slides, its turning is written last.
        for (auto damper = dampers_.rbegin(); damper != dampers_.rend(); ++damper)
            if (const Bearing& bearing = linkage.mechanism().bearings[damper->bearing];
                bearing.kind != JointKind::Slider)
                torques[damper->bearing] =
                    -damper->weight * rateOf(linkage, *damper, velocities) * bearing.radius / kick;
    }

private:
    /// The speed of a pin's surface at which friction reaches its full force: a degree in half an hour.
    static constexpr double creep = 2e-8;
    static constexpr double tolerated = 4;
    /// Rigid links near a dead point multiply forces without limit, and the friction from those would lock them. Real
    /// ones have play enough to pass.
    static constexpr double greatestLeverage = 10;

    static double rateOf(const Linkage<Space>& linkage, const Damper& damper, const Vectors<N>& velocities) {
        return damper.row.rate(linkage.tie(damper.bearing).slot.bodies, velocities);
    }

    double coefficient_;
    std::vector<Damper> dampers_;
    std::vector<double> speeds_; ///< By bearing.
};

} // namespace trunnion::solver
