#pragma once

#include "core/dynamics/frame.h"

namespace trunnion::solver {

/// Dry friction in bearings and between teeth, from the loads of the step before.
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

    /// Takes the rows at these places, in metres of the pin's surface or of the first gear's pitch circle.
    [[gnu::flatten]] void linearise(const Linkage<Space>& linkage, const Places& at) {
        dampers_.clear();
        if (!exists())
            return;
        const Mechanism& mechanism = linkage.mechanism();
        for (std::size_t index = 0; index < mechanism.bearings.size(); ++index) {
            const Bearing& bearing = mechanism.bearings[index];
            const auto turning = [&](const Vec3& axis) {
                dampers_.push_back(
                    {index, Row<N>::opposed(linkage.space().torque(at[bearing.bodies.second], axis * bearing.radius))});
            };
            if (bearing.kind != JointKind::Slider)
                turning(bearing.axis);
            if (bearing.slides())
                dampers_.push_back({index, linkage.slideRow(index, at)});
            for (int i = 0; i < 2 && bearing.swivels(); ++i)
                turning(SpatialSpace::basisAbout(bearing.axis)[i]);
        }
        std::size_t tie = mechanism.bearings.size();
        for (const Gearing& gearing : mechanism.gearings) {
            if (gearing.lossWhenDriven > 0)
                dampers_.push_back({tie, Space::meshRow(gearing, {-gearing.law.firstLever}, linkage.tie(tie).pin,
                                                        at[gearing.bodies.first], at[gearing.bodies.second])});
            ++tie;
        }
    }

    /// Expects these velocities. Where a bearing is reversing, its change since `earlier` stands for its speed.
    void expect(const Linkage<Space>& linkage, const Vectors<N>& velocities, const Vectors<N>& earlier) {
        speeds_.assign(linkage.mechanism().bearings.size() + linkage.mechanism().gearings.size(), creep * creep);
        rates_.resize(speeds_.size());
        for (const Damper& damper : dampers_) {
            const double rate = rates_[damper.tie] = rateOf(linkage, damper, velocities);
            const double change = rate - rateOf(linkage, damper, earlier);
            speeds_[damper.tie] += std::max(rate * rate, change * change);
        }
        for (double& speed : speeds_)
            speed = std::sqrt(speed);
    }

    /// Raises the expected speeds that turned out far too low, and returns whether there were any.
    bool breakAway(const Linkage<Space>& linkage, const Vectors<N>& velocities) {
        bool any = false;
        for (const Damper& damper : dampers_)
            if (const double speed = std::abs(rateOf(linkage, damper, velocities));
                damper.weight > 0 && speed > tolerated * speeds_[damper.tie]) {
                speeds_[damper.tie] = speed;
                any = true;
            }
        return any;
    }

    /// Sets the viscosities for impulses over `kick`, from the forces of a frame.
    void weigh(const Linkage<Space>& linkage, const Frame<Space>& frame, double kick) {
        for (Damper& damper : dampers_)
            damper.weight = std::min(forceOf(linkage, damper.tie, frame) * kick / speeds_[damper.tie],
                                     Linkage<Space>::greatestWeightRatio * linkage.tie(damper.tie).mass);
    }

    void apply(const Linkage<Space>& linkage, const Vectors<N>& velocities, Vectors<N>& impulses) const {
        for (const Damper& damper : dampers_)
            damper.row.apply(linkage.tie(damper.tie).slot.bodies, -damper.weight * rateOf(linkage, damper, velocities),
                             impulses);
    }

    /// The torque on the second body of each bearing.
    void record(const Linkage<Space>& linkage, const Vectors<N>& velocities, double kick,
                std::vector<double>& torques) const {
        // Backwards, so that of a bearing's several motions its turning about the axis is written last.
        const std::vector<Bearing>& bearings = linkage.mechanism().bearings;
        for (auto damper = dampers_.rbegin(); damper != dampers_.rend(); ++damper)
            if (damper->tie < bearings.size() && bearings[damper->tie].kind != JointKind::Slider)
                torques[damper->tie] =
                    -damper->weight * rateOf(linkage, *damper, velocities) * bearings[damper->tie].radius / kick;
    }

private:
    /// The speed of a pin's surface at which friction reaches its full force: a degree in half an hour.
    static constexpr double creep = 2e-8;
    static constexpr double tolerated = 4;
    /// Rigid links near a dead point multiply forces without limit, and the friction from those would lock them. Real
    /// ones have play enough to pass.
    static constexpr double greatestLeverage = 10;

    static double rateOf(const Linkage<Space>& linkage, const Damper& damper, const Vectors<N>& velocities) {
        return damper.row.rate(linkage.tie(damper.tie).slot.bodies, velocities);
    }

    [[nodiscard]] double forceOf(const Linkage<Space>& linkage, std::size_t tie, const Frame<Space>& frame) const {
        const Mechanism& mechanism = linkage.mechanism();
        if (tie < mechanism.bearings.size())
            return coefficient_ * std::min(bearingForce(linkage, tie, frame.forces), greatestLeverage * frame.burden) +
                   mechanism.bearings[tie].drag / mechanism.bearings[tie].radius;
        const Gearing& gearing = mechanism.gearings[tie - mechanism.bearings.size()];
        const double force = frame.forces[linkage.tie(tie).firstRow];
        return std::abs(force) * (force * rates_[tie] > 0 ? gearing.lossWhenDriving : gearing.lossWhenDriven);
    }

    double coefficient_;
    std::vector<Damper> dampers_;
    std::vector<double> speeds_; ///< By tie.
    std::vector<double> rates_;  ///< By tie, with their signs.
};

} // namespace trunnion::solver
