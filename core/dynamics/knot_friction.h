#pragma once

#include "core/dynamics/tether_rows.h"

namespace trunnion::solver {

/// Dry friction where a cord is tied to a body that only hangs on it. Without it a hook would rock in its knot for
/// ever, and the tension would flicker.
template <class Space>
class KnotFriction {
public:
    static constexpr int N = Space::size;
    using Places = typename Linkage<Space>::Places;

    KnotFriction(const Mechanism& mechanism, double coefficient) : lever_(coefficient * eyeRadius) {
        for (std::size_t index = 0; index < mechanism.tethers.size() && coefficient > 0; ++index) {
            const Tether& tether = mechanism.tethers[index];
            const std::size_t last = tether.bodies.size() - 1;
            for (const Knot knot : {Knot{index, 0, 0}, Knot{index, last - 1, 1}})
                if (!tether.stretches() && hangs(mechanism, tether.bodies[knot.span + knot.end]))
                    knots_.push_back(knot);
        }
    }

    /// Adds its impulses over `kick`, from the speeds and tensions of the step before.
    void apply(const Linkage<Space>& linkage, std::span<const TetherRows<Space>> tethers, const Places& at,
               const Frame<Space>& last, double kick, Vectors<N>& impulses) const {
        const Space& space = linkage.space();
        for (const auto& [tether, span, end] : knots_) {
            const BodyIds& stops = linkage.mechanism().tethers[tether].bodies;
            const BodyPair bodies{stops[span + 1 - end], stops[span + end]};
            const auto holds = tethers[tether].course().holdsOf(span);
            const Vec3& from = holds.at(1 - end).point;
            const Vec3& to = holds.at(end).point;
            const double length = glm::distance(from, to);
            if (length < eyeRadius)
                continue;
            const double most = lever_ * std::abs(tethers[tether].tension(linkage, last.efforts)) * kick;
            const Mat3 axes = SpatialSpace::basisAbout((to - from) / length);
            for (const Vec3& axis : {axes[0], axes[1]}) {
                // How fast the body turns past the swing of the cord.
                const Vec3 sway = glm::cross(axis, axes[2]) / length;
                const Row<N> row{space.forceAt(at[bodies.first], from, sway),
                                 space.wrench(Vec3(0), axis) - space.forceAt(at[bodies.second], to, sway)};
                const double mobility = greatestMobility(linkage, bodies.first, row.onFirst) +
                                        greatestMobility(linkage, bodies.second, row.onSecond);
                // Any more than half of what would stop it could overshoot.
                const double stopping = row.rate(bodies, last.velocities) / mobility;
                row.apply(bodies, -std::clamp(stopping / 2, -most, most), impulses);
            }
        }
    }

private:
    static constexpr double eyeRadius = 2e-3;

    struct Knot {
        std::size_t tether = 0;
        std::size_t span = 0;
        std::size_t end = 0; ///< Of that span.
    };

    static bool hangs(const Mechanism& mechanism, BodyId body) {
        return body != ground && std::ranges::none_of(mechanism.bearings, [&](const Bearing& bearing) {
                   return bearing.bodies.first == body || bearing.bodies.second == body;
               });
    }

    static double greatestMobility(const Linkage<Space>& linkage, BodyId id, const Vector<N>& effect) {
        const RigidBody& body = linkage.mechanism().bodies[id];
        return id == ground ? 0
                            : std::pow(Space::linearSpeed(effect), 2) / body.mass +
                                  std::pow(Space::angularSpeed(effect), 2) / linkage.space().leastInertia(body);
    }

    double lever_;
    std::vector<Knot> knots_;
};

} // namespace trunnion::solver
