#include "core/dynamics/island.h"

#include "core/dynamics/energy_keeper.h"
#include "core/dynamics/obstacles.h"
#include "core/dynamics/pace.h"
#include "core/dynamics/sampler.h"
#include "core/dynamics/starting.h"
#include "core/dynamics/tautness.h"
#include "core/solver/mobility.h"

namespace trunnion::solver {
namespace {

/// What one step may hold, in seconds and radians.
struct StepLimits {
    double span;
    double swing; ///< Of a lever.
    double spin;  ///< Of any body, where it matters: in space, or among obstacles.
    double miss;  ///< Of a body's expected attitude.
    /// The same while nothing touches. A wide miss is then a whip, which gains energy unless the steps are short.
    double smoothMiss;
};
constexpr StepLimits freeLimits{.span = 5.4e-3, .swing = 0.06, .spin = 0.5, .miss = 0.05, .smoothMiss = 1e-3};
/// With no friction a swing lasts for ever, and so has time to drift in phase.
constexpr StepLimits losslessLimits{.span = 2.7e-3, .swing = 0.03, .spin = 0.5, .miss = 0.05, .smoothMiss = 2e-4};
constexpr StepLimits drivenLimits{.span = 0.5, .swing = 0.3, .spin = 0.5, .miss = 0.02, .smoothMiss = 0.02};
constexpr StepLimits motionLimits{.span = 600, .swing = 0.3, .spin = 0.5, .miss = 0.02, .smoothMiss = 0.02};
/// A driven step outlasts a brisk one, or among obstacles a free one, only if nothing goes farther than this.
constexpr double longestCrawl = 5e-4;
constexpr double briskSpan = 0.05;
/// How far a part is pushed in one step, so that gears are seen to engage where they do.
constexpr double longestPush = 2.5e-4;
/// The phase of the fastest shiver in one step. The leapfrog blows up at 2.
constexpr double shiverLimit = 1.1;

/// Beyond this phase, the method of fourth order would damp a shiver noticeably.
constexpr double gentleShiver = 0.12;

constexpr int stepsBetweenPlans = 8;

constexpr double deadPointLeverage = 15;
constexpr double deadPointWidth = 0.01;
constexpr double longestLeap = 0.1;

/// A drive that is strained more than this may be about to stall, which a long step could miss.
constexpr double highStrain = 0.8;
constexpr int stepsBeforeDrivingAgain = 20;
/// It is at rest when no point has strayed this far for this long.
constexpr double restingRoom = 1e-5;
constexpr double restingTime = 0.35;
constexpr int roundsForAWorm = 60;
constexpr int failuresThatJam = 50;
/// An ideal drive starts at its speed if it could have reached it in this time.
constexpr double runUpTime = 10;

bool hasDriveOrBrake(const Actuator& actuator) {
    return actuator.drive || actuator.brake > 0;
}

template <class Space>
class IslandIn final : public Island {
public:
    static constexpr int N = Space::size;

    IslandIn(const Mechanism& mechanism, const BodyStates& states, const Space& space, const IslandOptions& options,
             const Mobility& mobility)
        : stepper_(mechanism, space, options, mobility), sampler_(mechanism, space, options.jointFriction),
          freedoms_(mobility.freedoms), collides_(options.collides),
          lossless_(options.jointFriction == 0 && !options.collides), motionOnly_(options.motionOnly),
          coasts_(options.jointFriction == 0 && !motionOnly_ && !stepper_.efforts.areElastic() &&
                  std::ranges::none_of(mechanism.actuators, hasDriveOrBrake)),
          heldByGround_(mechanism.isHeldByGround()),
          determined_(motionOnly_ || (options.shortcuts && !stepper_.efforts.areElastic() &&
                                      isDetermined(mechanism, states, space, mobility.freedoms))),
          driven_(determined_), restingSince_(options.time) {
        Frame<Space> start = frameAt(states, options.time);
        if (options.time == 0 || options.jolted || motionOnly_)
            runUp(stepper_, start, pace_.span(), options.jolted && !motionOnly_ ? freeLimits.span : runUpTime);
        for (BodyId body = 0; body < states.size(); ++body)
            start.momenta.push_back(
                Space::momentum(space.inertiaOf(mechanism.bodies[body], start.places[body]), start.velocities[body]));
        findFirstForces(start);
        restingPlaces_ = start.places;
    }

    [[nodiscard]] const Mechanism& mechanism() const override { return stepper_.linkage.mechanism(); }

    void obey(std::size_t actuator, const DriveOrder& order) override {
        stepper_.efforts.obey(actuator, order);
        restingSince_ = history_.last().time;
        // More orders may follow, and short steps need not be taken back for them.
        if (driven_)
            pace_.set(std::min(pace_.span(), freeLimits.span));
    }

    void handOver(Mechanism& origin) const override {
        for (std::size_t index = 0; index < origin.actuators.size(); ++index)
            if (std::optional<Drive>& drive = origin.actuators[index].drive)
                drive->unwound = stepper_.efforts.drives[index]->unwound;
        for (std::size_t index = 0; index < mechanism().tethers.size(); ++index)
            for (Tether& tether : origin.tethers)
                if (tether.route.part == mechanism().tethers[index].route.part)
                    tether.wraps = history_.last().tethers[index].wraps;
    }

    [[nodiscard]] double plannedSpan() const override { return pace_.span(); }

    bool attempt(double span, const Surroundings& surroundings) override {
        const bool shortest = span <= Pace::shortest;
        std::optional<double> miss;
        if (driven_) {
            miss = stepper_.run(history_, span, Method::Driven, surroundings);
            // Whether a drive really stalls is left to short steps that know its limit.
            const bool overloaded = miss && stepper_.efforts.greatestStrain(history_.next()) >= 1;
            if (overloaded || !miss) {
                miss.reset();
                driven_ = span > (overloaded ? freeLimits.span : 1e-4);
                stepsUnstrained_ = 0;
            }
        }
        if (!driven_ && span <= freeLimits.span)
            miss = stepper_.run(history_, span, Method::Leapfrog, surroundings);
        if (!driven_ && !miss)
            miss = stepper_.run(history_, span, Method::Projected, surroundings);

        if (miss && (shortest ||
                     (*miss < allowedMiss() && !stepper_.outsideRows.stoppedEarly(stepper_.linkage, surroundings)))) {
            stepper_.outsideRows.record(stepper_.linkage, surroundings, history_.next());
            miss_ = *miss;
            tugged_ = surroundings.tug.has_value();
            return true;
        }
        if (shortest) {
            halt(span);
            return true;
        }
        pace_.fail(span);
        stepsSincePlan_ = stepsBetweenPlans;
        return false;
    }

    void writeAttempt(BodyStates& ofWhole) const override {
        const Frame<Space>& next = history_.next();
        for (BodyId body = 1; body < next.places.size(); ++body)
            ofWhole[mechanism().bodies[body].id] =
                stepper_.linkage.space().stateOf(mechanism().bodies[body], next.places[body], next.velocities[body]);
    }

    void commit() override {
        if (coasts_)
            refine(history_.last(), history_.next());
        history_.advance();
        const Frame<Space>& last = history_.last();
        stepper_.efforts.unwind(stepper_.linkage, last);
        if (!isStill(last)) {
            restingSince_ = last.time;
            restingPlaces_ = last.places;
        }
        if (driven_) {
            planDrivenStep(last);
            return;
        }
        if (const std::optional<double> leap = leapOverDeadPoint(last)) {
            pace_.set(*leap);
            stepsSincePlan_ = stepsBetweenPlans;
            return;
        }
        if (++stepsSincePlan_ >= stepsBetweenPlans || (miss_ > limits().smoothMiss / 2 && !last.touched)) {
            stepsSincePlan_ = 0;
            shiver_ = tautness_.frequency(stepper_.linkage, stepper_.efforts, last);
            pace_.allow(std::min(longestStep(last), shiverLimit / shiver_));
        }
        pace_.succeed(last.touched);
        if (determined_) {
            stepsUnstrained_ = stepper_.efforts.greatestStrain(last) < highStrain ? stepsUnstrained_ + 1 : 0;
            driven_ = stepsUnstrained_ >= stepsBeforeDrivingAgain;
        }
    }

    [[nodiscard]] DriveStatus driveStatus(std::size_t actuator) const override {
        const Frame<Space>& last = history_.last();
        return {stepper_.linkage.advance(mechanism().actuators[actuator], last.places),
                last.efforts[stepper_.efforts.effortOfDrive(actuator)], stepper_.efforts.isSaturated(actuator, last),
                stepper_.efforts.drives[actuator]->wound()};
    }

    [[nodiscard]] Obstacle obstacleOf(std::size_t actuator, const Surroundings& surroundings) const override {
        const Obstacle obstacle = findObstacle(stepper_, history_.last(), actuator, surroundings);
        return motionOnly_ && obstacle.kind == Obstacle::Kind::Load ? Obstacle{Obstacle::Kind::Lock} : obstacle;
    }

    [[nodiscard]] bool isResting() const override { return history_.last().time - restingSince_ > restingTime; }
    [[nodiscard]] bool isJammed() const override { return halts_ >= failuresThatJam; }
    [[nodiscard]] double readableUntil() const override { return history_.before().time; }
    [[nodiscard]] bool wasDriven() const override { return history_.before().method == Method::Driven; }

    void finish() override {
        history_.next() = history_.last();
        history_.next().span = 0;
        history_.advance();
    }

    void sample(double time, Snapshot& snapshot) override {
        sampler_.sample(history_, time, mechanism(), stepper_.efforts, snapshot);
    }

private:
    [[nodiscard]] const StepLimits& limits() const {
        return driven_ ? (motionOnly_ ? motionLimits : drivenLimits) : lossless_ ? losslessLimits : freeLimits;
    }

    [[nodiscard]] double allowedMiss() const {
        return history_.last().touched || history_.next().touched ? limits().miss : limits().smoothMiss;
    }

    /// Uses what is known of a motion that only weights and loads act on: it is smooth, and it keeps its energy.
    void refine(const Frame<Space>& last, Frame<Space>& next) {
        bool smooth = next.method == Method::Leapfrog && !next.touched && shiver_ * next.span < gentleShiver;
        if (next.touched)
            energyKeeper_.forget();
        else if (heldByGround_ && (stepsSincePlan_ == 0 || stepsSincePlan_ >= stepsBetweenPlans))
            smooth = !energyKeeper_.correct(stepper_.linkage, last, next) && smooth;
        if (smooth)
            stepper_.pastForces.remember(last, next);
        else
            stepper_.pastForces.forget();
    }

    [[nodiscard]] bool isStraining(const Frame<Space>& frame) const {
        for (std::size_t actuator = 0; actuator < frame.targets.size(); ++actuator)
            if (stepper_.efforts.drives[actuator] && stepper_.efforts.strain(actuator, frame) > 0.5)
                return true;
        return false;
    }

    Frame<Space> frameAt(const BodyStates& states, double time) {
        Linkage<Space>& linkage = stepper_.linkage;
        Frame<Space> frame{.time = time, .method = driven_ ? Method::Driven : Method::Leapfrog};
        frame.places = linkage.placesOf(states);
        Linkage<Space>(mechanism().evened(), linkage.space()).close(frame.places, 1e-12);
        for (const BodyState& state : states)
            frame.velocities.push_back(linkage.space().velocityOf(state));
        for (const Actuator& actuator : mechanism().actuators)
            frame.targets.push_back(linkage.advance(actuator, frame.places));
        for (TetherRows<Space>& tether : stepper_.efforts.tethers) {
            frame.tethers.push_back({.wraps = mechanism().tethers[frame.tethers.size()].wraps});
            tether.measure(linkage, frame.places, frame.tethers.back());
        }
        frame.forces.resize(linkage.rowCount());
        frame.efforts.resize(stepper_.efforts.list().size());
        frame.drags.resize(mechanism().bearings.size());
        return frame;
    }

    /// Friction needs the forces of a step before the first, so that what it should hold never starts to move.
    /// A worm's friction adds to its own load, and needs many to show whether it locks.
    void findFirstForces(Frame<Space>& start) {
        const bool wormRubs = std::ranges::any_of(mechanism().gearings, [](const Gearing& gearing) {
            return gearing.leadAngle > 0 && gearing.lossWhenDriven > 0;
        });
        history_.fill(start);
        for (int round = 0; round < (wormRubs ? roundsForAWorm : 1); ++round) {
            if (!stepper_.run(history_, pace_.span(), Method::Leapfrog, {}))
                return;
            start.forces = history_.next().forces;
            start.efforts = history_.next().efforts;
            if (history_.next().touched)
                start.method = Method::Leapfrog;
            history_.fill(start);
        }
    }

    /// Stops everything where it stands: the last resort when no step can be found.
    void halt(double span) {
        Frame<Space>& next = history_.next() = history_.last();
        next.time += span;
        next.span = next.kick = span;
        next.touched = true;
        std::ranges::fill(next.velocities, Vector<N>::Zero());
        std::ranges::fill(next.momenta, Vector<N>::Zero());
        ++halts_;
    }

    [[nodiscard]] bool isStill(const Frame<Space>& frame) const {
        for (BodyId body = 1; body < frame.velocities.size(); ++body)
            if (Space::travel(restingPlaces_[body], frame.places[body], mechanism().bodies[body].radius) > restingRoom)
                return false;
        for (std::size_t actuator = 0; actuator < frame.targets.size(); ++actuator)
            if (const std::optional<Drive>& drive = stepper_.efforts.drives[actuator];
                drive && std::abs(drive->advanceFrom(frame.targets[actuator], 1)) > 1e-12 &&
                !stepper_.efforts.isSaturated(actuator, frame))
                return false;
        return !tugged_;
    }

    [[nodiscard]] double longestStep(const Frame<Space>& frame) const {
        double longest = limits().span;
        for (BodyId body = 1; driven_ && !motionOnly_ && body < frame.velocities.size(); ++body) {
            const double speed = Space::linearSpeed(frame.velocities[body]) +
                                 Space::angularSpeed(frame.velocities[body]) * mechanism().bodies[body].radius;
            longest = std::min(longest, std::max(collides_ ? freeLimits.span : briskSpan, longestCrawl / speed));
        }
        longest = std::min(longest, limits().swing / stepper_.linkage.swingRate(frame.places, frame.velocities));
        if (collides_ || Space::inertiaTurns)
            for (BodyId body = 1; body < frame.velocities.size(); ++body) {
                const Vector<N>& velocity = frame.velocities[body];
                const auto& inertia = stepper_.linkage.inertia(body);
                // A tumbling body's axis swings, as a lever does.
                const double wobble = Space::gyroscopicForce(inertia, velocity).norm() /
                                      (Space::angularSpeed(Space::momentum(inertia, velocity)) + 1e-30);
                longest = std::min({longest, limits().spin / Space::angularSpeed(velocity), limits().swing / wobble});
            }
        return longest;
    }

    /// Very near a dead point the forces grow until the joints' give would choose the branch. A mechanism that is
    /// creeping past one takes steps long enough to clear that place.
    [[nodiscard]] std::optional<double> leapOverDeadPoint(const Frame<Space>& last) const {
        if (freedoms_ != 1 || last.touched || isStraining(last))
            return std::nullopt;
        double greatest = 0;
        for (std::size_t bearing = 0; bearing < mechanism().bearings.size(); ++bearing)
            greatest = std::max(greatest, bearingForce(stepper_.linkage, bearing, last.forces));
        if (greatest < deadPointLeverage * last.burden)
            return std::nullopt;
        const double leap = deadPointWidth / stepper_.linkage.swingRate(last.places, last.velocities);
        return leap > freeLimits.span && leap < longestLeap ? std::optional(leap) : std::nullopt;
    }

    /// The miss grows as the cube of the step, so the next is sized to miss by a fair share of what is allowed.
    void planDrivenStep(const Frame<Space>& last) {
        double span = std::min(pace_.span() * 1.5, longestStep(last));
        const double growth = span / pace_.span();
        if (const double room = 0.3 * drivenLimits.miss / miss_; room < growth * growth * growth)
            span = pace_.span() * std::cbrt(room);
        if (last.touched || stepper_.efforts.greatestStrain(last) > highStrain)
            span = std::min(span, freeLimits.span);
        // A step ends where a servo arrives, so that its speed is constant within each.
        for (std::size_t actuator = 0; actuator < last.targets.size(); ++actuator)
            if (const std::optional<Drive>& drive = stepper_.efforts.drives[actuator];
                drive && drive->kind == Drive::Kind::Servo)
                if (const double left = std::abs((drive->angle - last.targets[actuator]) / drive->speed); left > 1e-9)
                    span = std::min(
                        {span, std::max(left, 1e-4),
                         mechanism().actuators[actuator].pushes ? longestPush / std::abs(drive->speed) : infinity});
        pace_.set(span);
    }

    Stepper<Space> stepper_;
    Sampler<Space> sampler_;
    Tautness<Space> tautness_;
    EnergyKeeper<Space> energyKeeper_;
    History<Space> history_;
    Pace pace_;
    int freedoms_;
    bool collides_;
    bool lossless_;
    bool motionOnly_;
    bool coasts_;       ///< It has no friction, drives or brakes.
    bool heldByGround_; ///< Otherwise it has a momentum to keep, and its speeds may not be scaled.
    bool determined_;
    bool driven_;
    double restingSince_;
    typename Linkage<Space>::Places restingPlaces_;
    bool tugged_ = false;
    double shiver_ = 0;
    double miss_ = 0;
    int stepsSincePlan_ = stepsBetweenPlans;
    int stepsUnstrained_ = 0;
    int halts_ = 0;
};

template <class Space>
std::unique_ptr<Island> islandIn(const Space& space, const Mechanism& mechanism, const BodyStates& states,
                                 const IslandOptions& options) {
    return std::make_unique<IslandIn<Space>>(mechanism, states, space, options, mobilityOf(mechanism, states, space));
}

} // namespace

std::unique_ptr<Island> Island::make(const Mechanism& mechanism, const BodyStates& states,
                                     const IslandOptions& options) {
    if (const auto plane = PlanarSpace::of(mechanism); plane && options.shortcuts)
        return islandIn(*plane, mechanism, states, options);
    return islandIn(SpatialSpace{}, mechanism, states, options);
}

} // namespace trunnion::solver
