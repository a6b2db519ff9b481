#pragma once

#include "core/dynamics/spring_row.h"
#include "core/solver/tethers.h"

namespace trunnion::solver {

/// The bounded rows of one cord, spring or rubber band. The first is its tension, which acts at every stop. Then each
/// free pulley has one for the friction that turns it: the spans before it tell how fast the cord slips there.
template <class Space>
class TetherRows {
public:
    static constexpr int N = Space::size;
    using Places = typename Linkage<Space>::Places;

    struct Manner {
        bool damped = false;
        bool rigid = false; ///< A cord pushes too, as if a weight kept it taut.
    };

    /// `first` is the place of its first row among the efforts.
    TetherRows(const Tether& tether, std::size_t index, std::size_t first, Manner manner)
        : index_(index), first_(first), manner_(manner), course_(tether), spans_(tether.route.spanCount()) {}

    /// How it lies at these places, which are near to those that `state` comes from.
    void measure(const Linkage<Space>& linkage, const Places& places, TetherState& state) {
        const Tether& tether = tetherOf(linkage);
        for (std::size_t stop = 0; stop < tether.bodies.size(); ++stop) {
            const RigidBody& body = linkage.mechanism().bodies[tether.bodies[stop]];
            course_.move(tether, stop,
                         motionOf(body, linkage.space().stateOf(body, places[tether.bodies[stop]], Vector<N>::Zero())));
        }
        course_.trace(tether, state.wraps);
        state.length = course_.length();
        state.taken = state.length + course_.woundOn();
    }

    [[gnu::noinline]] void addRows(Linkage<Space>& linkage, const Places& at, const Frame<Space>& last,
                                   Frame<Space>& next) {
        const Tether& tether = tetherOf(linkage);
        next.tethers[index_] = last.tethers[index_];
        measure(linkage, at, next.tethers[index_]);
        linearise(linkage, at);
        appendRows(linkage);
        BoundedRow<N>& pull = linkage.bounded.rows[first_];
        const double taken = last.tethers[index_].taken;
        if (tether.stretches())
            makeSpring(pull, {tether.stiffness(), taken - tether.restLength(), manner_.damped ? relaxation : 0}, last,
                       next);
        else {
            allowed_ =
                std::max(tether.restLength(), taken - last.efforts[first_] / cordStiffness - recoverySpeed * next.span);
            if (manner_.rigid)
                allowed_ = std::min(allowed_, taken);
            pull.compliance = manner_.rigid ? 0 : 1 / (cordStiffness * next.span * next.kick);
            pull.error = slackRate(linkage, next);
        }
    }

    /// Rows that give the load of a taut cord, and its pulleys, the speed that it is pulled in at.
    void addStartRows(Linkage<Space>& linkage, const Frame<Space>& start) {
        const Tether& tether = tetherOf(linkage);
        if (tether.stretches() || start.tethers[index_].taken < tether.restLength() - tolerance)
            return;
        linearise(linkage, start.places);
        const std::size_t first = linkage.bounded.rows.size();
        appendRows(linkage);
        for (BoundedRow<N>& row : std::span(linkage.bounded.rows).subspan(first))
            row.error = row.rate(start.velocities);
    }

    /// Measures a cord where the step now leads, and mends its row's `biases`. Returns whether that mattered.
    bool revise(const Linkage<Space>& linkage, Frame<Space>& next, std::vector<double>& biases) {
        if (tetherOf(linkage).stretches())
            return false;
        const BoundedRow<N>& pull = linkage.bounded.rows[first_];
        const double before = std::exchange(biases[first_], slackRate(linkage, next));
        const bool taut = pull.impulse != 0 || next.tethers[index_].taken > allowed_;
        return taut && std::abs(biases[first_] - before) * next.span > tolerance;
    }

    /// Whether a cord's tension has jumped in a step that was just solved.
    [[nodiscard]] bool isSnatched(const Linkage<Space>& linkage, const Frame<Space>& last,
                                  const Frame<Space>& next) const {
        const double before = last.efforts[first_];
        const double after = next.efforts[first_];
        return !tetherOf(linkage).stretches() && !manner_.rigid &&
               std::abs(after - before) > (after + before) / 2 + 1e-3;
    }

    /// The greatest along it, from the forces of its rows.
    [[nodiscard]] double tension(const Linkage<Space>& linkage, const std::vector<double>& efforts) const {
        double here = efforts[first_];
        double greatest = here;
        for (std::size_t sheave = tetherOf(linkage).sheaves.size(); sheave > 0; --sheave) {
            here += efforts[first_ + sheave];
            greatest = std::max(greatest, here);
        }
        return manner_.rigid ? 0 : greatest;
    }

    [[nodiscard]] const Course& course() const { return course_; }

private:
    static constexpr double cordStiffness = 1e7;
    static constexpr double recoverySpeed = 0.05;
    static constexpr double tolerance = 1e-8;
    static constexpr double grip = 0.5;
    static constexpr double relaxation = 2e-3;

    [[nodiscard]] const Tether& tetherOf(const Linkage<Space>& linkage) const {
        return linkage.mechanism().tethers[index_];
    }

    void appendRows(Linkage<Space>& linkage) const {
        const Tether& tether = tetherOf(linkage);
        std::vector<BoundedRow<N>>& rows = linkage.bounded.rows;
        const BodyPair bodies{ground, std::ranges::max(tether.bodies)};
        const bool pushes = tether.pushes || manner_.rigid;
        rows.push_back({.bodies = bodies, .bound = {{pushes ? -infinity : 0, infinity}}, .more = spans_});
        int place = 0;
        for (const std::size_t stop : tether.sheaves)
            rows.push_back({.bodies = bodies,
                            .bound = pushes ? Bound{} : Bound{{}, ++place, grip},
                            .more = std::span(spans_).first(stop)});
    }

    void linearise(const Linkage<Space>& linkage, const Places& at) {
        const BodyIds& bodies = tetherOf(linkage).bodies;
        const auto effect = [&](BodyId body, const Course::Hold& hold) -> Vector<N> {
            return linkage.space().forceAt(at[body], hold.point, hold.force) +
                   linkage.space().wrench(Vec3(0), hold.torque);
        };
        for (std::size_t span = 0; span < spans_.size(); ++span) {
            const BodyPair ends{bodies[span], bodies[(span + 1) % bodies.size()]};
            const auto [from, to] = course_.holdsOf(span);
            spans_[span] = {ends, {effect(ends.first, from), effect(ends.second, to)}};
        }
    }

    /// The slack at the end of the step, over its span, less the share that the row's own rate explains.
    double slackRate(const Linkage<Space>& linkage, Frame<Space>& next) {
        measure(linkage, next.places, next.tethers[index_]);
        return (allowed_ - next.tethers[index_].taken) / next.span - linkage.bounded.rows[first_].rate(next.velocities);
    }

    std::size_t index_;
    std::size_t first_;
    Manner manner_;
    Course course_;
    std::vector<RowTerm<N>> spans_; ///< How fast each shortens, if nothing slips at its ends.
    double allowed_ = 0;
};

} // namespace trunnion::solver
