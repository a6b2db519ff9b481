#pragma once

#include "core/dynamics/bearing_friction.h"
#include "core/dynamics/efforts.h"
#include "core/dynamics/knot_friction.h"
#include "core/dynamics/outside_rows.h"
#include "core/dynamics/past_forces.h"
#include "core/solver/mobility.h"

namespace trunnion::solver {

/// Works out one step: the mean velocity v such that
///
///     momentum(v) = the last momentum + kick × (loads + Jᵀ joint forces + Gᵀ bounded forces)
///
/// and the joints are closed where v leads. Newton's method finds it, on one factorisation where it can.
template <class Space>
class Stepper {
public:
    static constexpr int N = Space::size;
    using Places = typename Linkage<Space>::Places;

    Stepper(const Mechanism& mechanism, const Space& space, const IslandOptions& options, const Mobility& mobility)
        : linkage(mechanism, space), efforts(mechanism, options), friction_(options.jointFriction),
          knots_(mechanism, options.jointFriction), mobility_(mobility), inert_(!options.motionOnly),
          unforced_(mechanism.bodies.size()), change_(mechanism.bodies.size()) {}

    Linkage<Space> linkage;
    Efforts<Space> efforts;
    OutsideRows<Space> outsideRows;
    PastForces<Space> pastForces;

    /// Fills the history's next frame. Returns the largest angle by which a body missed where it was expected, or
    /// nothing if no answer was found.
    std::optional<double> run(History<Space>& history, double span, Method method, const Surroundings& outside) {
        const Frame<Space>& last = history.last();
        Frame<Space>& next = history.next();
        next.time = last.time + span;
        next.span = span;
        if (method != Method::Leapfrog)
            pastForces.forget();
        next.kick = pastForces.weigh(last.span, span);
        next.method = method;
        next.touched = false;
        predict(history);
        outsideRows.select(linkage, outside, last, next);
        linearise(last, next, outside);
        if (friction_.exists())
            friction_.expect(linkage, expected_, last.touched ? history.before().velocities : last.velocities);

        for (int turn = 0;; ++turn) {
            if (!converge(last, next, outside))
                return std::nullopt;
            const bool missed = outsideRows.addMissed(linkage, outside, last, next);
            const bool brokeAway = method != Method::Driven && friction_.breakAway(linkage, next.velocities);
            if ((!missed && !brokeAway) || turn == mostRetries)
                break;
            linearise(last, next, outside);
        }
        record(last, next);
        double miss = 0;
        for (BodyId body = 1; body < expected_.size(); ++body)
            miss = std::max(miss, Space::angularSpeed(next.velocities[body] - expected_[body]));
        return miss * span;
    }

    /// The weight of a joint's rows in the step that leads to `next`.
    [[nodiscard]] double jointWeight(const Frame<Space>& next) const {
        return std::min(jointStiffness, misfitForce / mobility_.misfit) * next.span * next.kick;
    }

private:
    static constexpr double jointStiffness = 1e11;
    /// Joints that do not quite agree give way at this force, as if they had that much play.
    static constexpr double misfitForce = 100;
    static constexpr int mostRetries = 4;
    static constexpr int mostIterations = 16;
    static constexpr int mostTurnsAlongCurves = 64;
    static constexpr int iterationsWithCords = 6;
    /// Contacts stop being solved after this many iterations, so that their noise cannot keep the joints from closing.
    static constexpr int iterationsWithContacts = 3;

    [[gnu::flatten]] void predict(History<Space>& history) {
        const Frame<Space>& last = history.last();
        Frame<Space>& next = history.next();
        const double onward =
            last.touched || last.span == 0 ? 0 : (next.span + last.span) / (last.span + history.before().span);
        expected_.resize(last.velocities.size());
        for (BodyId body = 0; body < expected_.size(); ++body) {
            expected_[body] =
                last.velocities[body] + (last.velocities[body] - history.before().velocities[body]) * onward;
            next.velocities[body] = expected_[body];
            next.places[body] = Space::moved(last.places[body], expected_[body], next.span);
        }
    }

    /// Takes every row at the places where the method's forces act.
    void linearise(const Frame<Space>& last, Frame<Space>& next, const Surroundings& outside) {
        const Places& at = next.method == Method::Leapfrog ? last.places : next.places;
        linkage.linearise(at);
        friction_.linearise(linkage, at);
        linkage.bounded.rows.clear();
        efforts.addRows(linkage, at, last, next);
        outsideRows.addRows(linkage, outside, last, next);
        biases_.clear();
        for (const BoundedRow<N>& row : linkage.bounded.rows)
            biases_.push_back(row.error);
        if (!inert_) {
            std::ranges::fill(unforced_, Vector<N>::Zero());
            return;
        }
        unforced_ = last.momenta;
        pastForces.addImpulses(unforced_);
        addLoads(linkage, linkage.mechanism(), at, next.kick, unforced_);
        knots_.apply(linkage, efforts.tethers, at, last, next.kick, unforced_);
        for (const Push& push : outside.pushes)
            unforced_[push.body] += linkage.space().wrench(push.force, push.torque) * next.kick;
    }

    void factorise(const Frame<Space>& last, const Frame<Space>& next) {
        friction_.weigh(linkage, last, next.kick);
        // Friction cannot alter a driven motion, so there it is only a force.
        const bool driven = next.method == Method::Driven;
        if (driven)
            friction_.apply(linkage, expected_, unforced_);
        linkage.factorise(jointWeight(next), Linkage<Space>::greatestWeightRatio,
                          friction_.dampers().first(driven ? 0 : friction_.dampers().size()));
        linkage.measure(next.places, 1 / next.span);
    }

    /// One Newton iteration.
    [[gnu::flatten]] void improve(const Frame<Space>& last, Frame<Space>& next, bool boundedFrozen) {
        const double inertiaTurnsFor = next.method == Method::Leapfrog ? next.span : -next.span;
        for (BodyId body = 1; body < change_.size(); ++body) {
            next.momenta[body] = Space::momentum(linkage.inertia(body), next.velocities[body], inertiaTurnsFor);
            change_[body] = unforced_[body] - next.momenta[body];
        }
        if (next.method != Method::Driven)
            friction_.apply(linkage, next.velocities, change_);
        for (std::size_t index = 0; index < biases_.size(); ++index) {
            BoundedRow<N>& row = linkage.bounded.rows[index];
            row.error = biases_[index] + row.rate(next.velocities);
        }
        linkage.solve(change_, boundedFrozen);
        for (BodyId body = 1; body < change_.size(); ++body) {
            next.momenta[body] += Space::momentum(linkage.inertia(body), change_[body]);
            Space::correct(next.velocities[body], change_[body], next.span);
            next.places[body] = Space::moved(last.places[body], next.velocities[body], next.span);
        }
        linkage.measure(next.places, 1 / next.span);
    }

    /// How closely the joints must close. Short steps need more, or the gap would show as noise in the forces.
    [[nodiscard]] double tolerance(const Frame<Space>& next) const {
        const double rounding = 1e-14 * glm::length(next.places.back().position);
        return std::clamp(2.5e-3 * next.span * next.span, 1e-12, mobility_.redundant ? 1e-9 : 1e-8) + rounding;
    }

    bool converge(const Frame<Space>& last, Frame<Space>& next, const Surroundings& outside) {
        factorise(last, next);
        const double wanted = tolerance(next) / next.span;
        double previous = infinity;
        int turnsAlongCurves = 0;
        for (int iteration = 0; iteration < mostIterations; ++iteration) {
            const bool mayFreeze = !outside.contacts.empty() && next.method == Method::Leapfrog;
            improve(last, next, mayFreeze && iteration >= iterationsWithContacts);
            if (turnsAlongCurves < mostTurnsAlongCurves && efforts.followCurves(linkage, last, next, biases_)) {
                ++turnsAlongCurves;
                iteration = -1;
                previous = infinity;
                continue;
            }
            const bool cordsOpen =
                iteration + 1 < (mayFreeze ? iterationsWithContacts : iterationsWithCords) && reviseCords(next);
            const double mismatch = linkage.mismatch();
            if (mismatch == infinity)
                return false;
            const bool slow = mismatch > previous / 2;
            previous = mismatch;
            if (next.method != Method::Leapfrog && ((slow && mismatch >= wanted) || isStale(next))) {
                linearise(last, next, outside);
                factorise(last, next);
                previous = infinity;
            } else if (mismatch < wanted && !cordsOpen)
                return true;
            else if (slow && mismatch >= wanted)
                return false;
        }
        return false;
    }

    bool reviseCords(Frame<Space>& next) {
        bool open = false;
        for (TetherRows<Space>& tether : efforts.tethers)
            open = tether.revise(linkage, next, biases_) || open;
        return open;
    }

    /// Redundant rows agree only where the joints are closed; taken anywhere else they would lock the mechanism.
    [[nodiscard]] bool isStale(const Frame<Space>& next) const {
        return mobility_.redundant && std::ranges::any_of(change_, [&](const Vector<N>& change) {
                   return Space::angularSpeed(change) * next.span > 1e-5;
               });
    }

    [[nodiscard]] double burdenOf(const Frame<Space>& next) const {
        const auto sizeOf = [](const Vector<N>& impulse) {
            return Space::linearSpeed(impulse) + Space::angularSpeed(impulse) / angularLever;
        };
        double impulses = 0;
        for (BodyId body = 1; body < unforced_.size(); ++body)
            impulses += sizeOf(next.momenta[body] - unforced_[body]);
        for (std::size_t index = 0; index < linkage.bounded.rows.size(); ++index)
            if (const BoundedRow<N>& row = linkage.bounded.rows[index];
                index >= efforts.list().size() || efforts.list()[index].kind != Effort::Kind::Drive)
                impulses += (sizeOf(row.row.onSecond) + static_cast<double>(row.more.size())) * std::abs(row.impulse);
        return impulses / next.kick;
    }

    void record(const Frame<Space>& last, Frame<Space>& next) {
        if (mobility_.redundant)
            linkage.relieveImpulses();
        const double perSecond = 1 / next.kick;
        for (std::size_t row = 0; row < next.forces.size(); ++row)
            next.forces[row] = linkage.impulses[row] * perSecond;
        efforts.record(linkage, last, next);
        if (friction_.exists() || mobility_.freedoms == 1)
            next.burden = burdenOf(next);
        friction_.record(linkage, next.method == Method::Driven ? expected_ : next.velocities, next.kick, next.drags);
    }

    BearingFriction<Space> friction_;
    KnotFriction<Space> knots_;
    Mobility mobility_;
    bool inert_;
    Vectors<N> expected_;
    Vectors<N> unforced_; ///< The momenta that the loads alone would give.
    Vectors<N> change_;
    std::vector<double> biases_;
};

} // namespace trunnion::solver
