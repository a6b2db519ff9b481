#pragma once

#include "core/dynamics/frame.h"

namespace trunnion::solver {

/// The net forces at the starts of the last three steps, which raise the leapfrog to Störmer's method, of fourth order.
///
/// From one step's mean momentum to the next, the change is the integral of the force under a tent that spans both
/// steps. The leapfrog takes that force to be constant; this takes the cubic through the new force and the past ones.
template <class Space>
class PastForces {
public:
    static constexpr int N = Space::size;

    void forget() { count_ = 0; }

    /// Shares out the impulse between two steps. Returns how long the new force acts for.
    double weigh(double lastSpan, double span) {
        if (span > greatestGrowth * lastSpan)
            forget();
        const Spacing spacing{span, lastSpan, count_ > 1 ? spans_[1] : 0, count_ > 2 ? spans_[2] : 0};
        if (spacing != spacing_ || count_ != weighed_) {
            spacing_ = spacing;
            weighed_ = count_;
            findWeights();
        }
        return weights_[0];
    }

    void addImpulses(Vectors<N>& momenta) const {
        for (std::size_t age = 0; age < count_; ++age)
            for (BodyId body = 1; body < momenta.size(); ++body)
                momenta[body] += forces_[age][body] * weights_[age + 1];
    }

    /// Takes the force of the step that was last weighed, from the momenta on either side of it.
    void remember(const Frame<Space>& before, const Frame<Space>& last) {
        scratch_ = before.momenta;
        addImpulses(scratch_);
        for (BodyId body = 1; body < scratch_.size(); ++body)
            scratch_[body] = (last.momenta[body] - scratch_[body]) * (1 / weights_[0]);
        for (Vectors<N>& force : forces_)
            force.swap(scratch_);
        spans_ = {last.span, spans_[0], spans_[1]};
        count_ = std::min(count_ + 1, depth);
    }

private:
    static constexpr std::size_t depth = 3;
    /// The cubic says little about a step much longer than those it was drawn through.
    static constexpr double greatestGrowth = 1.5;
    /// The new step's span, then the earlier ones'.
    using Spacing = std::array<double, depth + 1>;

    /// Integrates each force's Lagrange polynomial under the tent.
    void findWeights() {
        const double ahead = spacing_[0];
        const double behind = spacing_[1];
        const Vec2 squares(ahead * ahead, behind * behind);
        const Spacing moments{(ahead + behind) / 2, (squares.x - squares.y) / 6,
                              (squares.x * ahead + squares.y * behind) / 12,
                              (squares.x * squares.x - squares.y * squares.y) / 20};
        const Spacing ages{0, behind, behind + spacing_[2], behind + spacing_[2] + spacing_[3]};
        for (std::size_t own = 0; own <= count_; ++own) {
            Spacing integrals = moments; // Of the factors so far, times each power of time.
            for (std::size_t other = 0; other <= count_; ++other)
                for (std::size_t power = 0; other != own && power < depth; ++power)
                    integrals[power] =
                        (integrals[power + 1] + ages[other] * integrals[power]) / (ages[other] - ages[own]);
            weights_[own] = integrals[0];
        }
    }

    std::array<Vectors<N>, depth> forces_; ///< Newest first.
    std::array<double, depth> spans_{};    ///< Of the steps that they began.
    std::size_t count_ = 0;
    Vectors<N> scratch_;

    Spacing spacing_{};
    std::size_t weighed_ = 0;
    Spacing weights_{}; ///< For that spacing and count: the new force's, then the past ones'.
};

} // namespace trunnion::solver
