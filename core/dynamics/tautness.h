#pragma once

#include "core/dynamics/efforts.h"

namespace trunnion::solver {

/// Follows the highest frequency at which links under load can shiver, like a taut string. The leapfrog is stable only
/// while its steps are short beside that. Each call takes one more power iteration on the step's own factorisation.
template <class Space>
class Tautness {
public:
    static constexpr int N = Space::size;

    double frequency(const Linkage<Space>& linkage, const Efforts<Space>& efforts, const Frame<Space>& frame) {
        seed(linkage.bodyCount());
        restoring_.assign(mode_.size(), Vector<N>::Zero());
        const auto include = [&](BodyId body, const auto& arm, double force) {
            restoring_[body] +=
                Space::swingResistance(frame.places[body], arm, mode_[body]) * (force / (glm::length(arm) + 1e-9));
        };
        for (std::size_t bearing = 0; bearing < linkage.mechanism().bearings.size(); ++bearing) {
            const auto& tie = linkage.tie(bearing);
            const double force = bearingForce(linkage, bearing, frame.forces);
            include(tie.slot.bodies.first, tie.pin.onFirst, force);
            include(tie.slot.bodies.second, tie.pin.onSecond, force);
        }
        for (std::size_t index = 0; index < efforts.tethers.size(); ++index)
            includeTether(linkage, index, efforts.tethers[index], frame);
        const double stiffness = dot(restoring_, mode_);
        mode_ = restoring_;
        linkage.respond(mode_);
        return stiffness > 0 ? std::sqrt(std::max(0.0, dot(restoring_, mode_) / stiffness)) : 0;
    }

private:
    static constexpr double shortestSpan = 2e-3;

    /// Each span draws its stops back into line, and swings the levers that they stand on.
    void includeTether(const Linkage<Space>& linkage, std::size_t index, const TetherRows<Space>& rows,
                       const Frame<Space>& frame) {
        const Tether& tether = linkage.mechanism().tethers[index];
        const double force = std::abs(rows.tension(linkage, frame.efforts));
        for (std::size_t span = 0; span < tether.route.spanCount(); ++span) {
            const auto [from, to] = rows.course().holdsOf(span);
            const double sideways = force / std::max(glm::distance(from.point, to.point), shortestSpan);
            for (const std::size_t stop : {span, (span + 1) % tether.bodies.size()}) {
                const BodyId body = tether.bodies[stop];
                const auto arm = linkage.space().flat(tether.route.stops[stop].centre * metresPerMillimetre -
                                                      linkage.mechanism().bodies[body].centre);
                restoring_[body] += Space::swingResistance(frame.places[body], arm, mode_[body]) *
                                    (force / (glm::length(arm) + 1e-9) + sideways);
                restoring_[body].template head<(N + 1) / 2>() += mode_[body].template head<(N + 1) / 2>() * sideways;
            }
        }
    }

    static double dot(const Vectors<N>& a, const Vectors<N>& b) {
        double sum = 0;
        for (BodyId body = 1; body < a.size(); ++body)
            sum += a[body].dot(b[body]);
        return sum;
    }

    /// Scales the last mode to unit size, and stirs in a little of every other so that a new one can take over.
    void seed(std::size_t bodyCount) {
        mode_.resize(bodyCount, Vector<N>::Zero());
        const double scale = 1 / std::sqrt(dot(mode_, mode_) + 1e-200);
        for (BodyId body = 1; body < bodyCount; ++body)
            mode_[body] = mode_[body] * scale + Vector<N>::Constant((body % 2 == 0 ? 1e-3 : -1e-3) * (1 + body % 3));
    }

    Vectors<N> mode_;
    Vectors<N> restoring_;
};

} // namespace trunnion::solver
