#include "core/kinematics/descent.h"

namespace trunnion::solver {
namespace {

constexpr double closedGap = 1e-13;
constexpr double metGoal = 2e-13;
constexpr double longestSwing = 0.1;
constexpr double longestSpin = 1;
constexpr int mostSteps = 3000;
constexpr Range dampingRange{1e-12, 1e7};

double errorSize(const Descent::Rows& rows) {
    double sum = 0;
    for (const BoundedRow<6>& row : rows)
        sum += row.error * row.error;
    return std::sqrt(sum);
}

/// Whether going on with `step` would make the errors larger.
bool hasOvershot(const Descent::Rows& rows, const Vectors<6>& step) {
    double slope = 0;
    for (const BoundedRow<6>& row : rows)
        slope += row.error * row.row.rate(row.bodies, step);
    return slope > 0;
}

} // namespace

Descent::Descent(const Mechanism& mechanism, const BodyStates& states) : linkage_(mechanism.evened(), {}) {
    places = linkage_.placesOf(states);
    linkage_.close(places, closedGap);
}

BoundedRow<6> Descent::turningTo(double angle, const SharedAxis& about, const Places& at) const {
    return {about.bodies, Row<6>::opposed(SpatialSpace::torque(at[about.bodies.second], about.axis * angularLever)),
            (linkage_.angle(about, at) - angle) * angularLever};
}

void Descent::addLimits(const Places& at, double margin) {
    const auto limit = [&](BodyPair bodies, const Row<6>& row, double value, const Range& range) {
        if (value - range.lowest < margin)
            linkage_.bounded.rows.push_back({bodies, row, value - range.lowest, {{0, infinity}}});
        if (range.highest - value < margin)
            linkage_.bounded.rows.push_back({bodies, row, value - range.highest, {{-infinity, 0}}});
    };
    for (std::size_t index = 0; index < mechanism().bearings.size(); ++index) {
        const Bearing& bearing = mechanism().bearings[index];
        if (bearing.turn.bounded())
            limit(bearing.bodies, linkage_.angleRow(bearing, at), linkage_.angle(bearing, at), bearing.turn);
        if (bearing.slides())
            limit(bearing.bodies, linkage_.slideRow(index, at), linkage_.slide(index, at),
                  {std::max(bearing.slide.lowest, bearing.reach.lowest),
                   std::min(bearing.slide.highest, bearing.reach.highest)});
    }
    for (const Pawl& pawl : mechanism().pawls)
        limit(pawl.bodies, linkage_.angleRow(pawl, at), linkage_.angle(pawl, at),
              pawl.rangeAt(linkage_.angle(pawl, places)));
}

Vectors<6> Descent::stepTowards(const Rows& goal, double damping) {
    linkage_.bounded.rows = goal;
    for (BoundedRow<6>& row : linkage_.bounded.rows)
        row.compliance = damping;
    addLimits(places, infinity);
    linkage_.linearise(places);
    linkage_.factorise();
    std::ranges::fill(linkage_.errors, 0);
    Vectors<6> step(places.size(), Vector<6>::Zero());
    linkage_.solve(step);

    double excess = std::max(1.0, linkage_.swingRate(places, step) / longestSwing);
    for (const Vector<6>& change : step)
        excess = std::max(excess, SpatialSpace::angularSpeed(change) / longestSpin);
    for (Vector<6>& change : step)
        change /= excess;
    return step;
}

double Descent::approach(const Goal& goal) {
    Rows rows = goal(places);
    double error = errorSize(rows);
    double damping = 1e-6;
    for (int turn = 0; turn < mostSteps && effort_ < mostEffort && error > metGoal && damping < dampingRange.highest;
         ++turn) {
        const Vectors<6> step = stepTowards(rows, damping);
        effort_ += places.size();
        Places trial = places;
        for (BodyId body = 1; body < trial.size(); ++body)
            trial[body] = SpatialSpace::moved(trial[body], step[body], 1);
        const bool closed = linkage_.close(trial, closedGap, [&] { addLimits(trial, 0); });
        Rows trialRows = goal(trial);
        const double trialError = errorSize(trialRows);

        // Passing the nearest point to a goal that is out of reach could mean passing a toggle, to the other branch.
        if (!closed || !(trialError < error) || (trialError > error / 2 && hasOvershot(trialRows, step))) {
            damping *= 5;
            continue;
        }
        const bool stuck = error - trialError < 1e-13 * error;
        places = std::move(trial);
        rows = std::move(trialRows);
        error = trialError;
        damping = std::max(damping / 3, dampingRange.lowest);
        if (stuck)
            break;
    }
    return error;
}

double Descent::independence(const Goal& goal) {
    linkage_.bounded.rows = goal(places);
    linkage_.linearise(places);
    linkage_.factorise();
    const double a = linkage_.bounded.mobility(0);
    const double b = linkage_.bounded.mobility(1);
    const double shared = linkage_.bounded.response(0, 1, linkage_.matrix());
    return 4 * (a * b - shared * shared) / ((a + b) * (a + b) + 1e-12);
}

} // namespace trunnion::solver
