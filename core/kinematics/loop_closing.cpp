#include "core/kinematics/loop_closing.h"

#include "core/solver/seating.h"

#include <random>

namespace trunnion::solver {
namespace {

constexpr double closedLoop = 1e-12;
constexpr double wellAwayFromDeadPoint = 0.05;
constexpr int triesPerRound = 8;
/// While the holes have never met, a round ends after this much. Only a large mechanism uses it up.
constexpr std::size_t effortPerRound = 20'000;
/// How far the joints of the loop are bent at random before each round of tries, in radians.
constexpr std::array bends{0.6, 1.5, pi};

/// Two rows for the distance between the axes, then two for the angle.
Descent::Rows coaxialRows(const OpenLoop& loop, const Descent::Places& places) {
    const SpatialSpace::Place& first = places[loop.bodies.first];
    const SpatialSpace::Place& second = places[loop.bodies.second];
    const bool opposed = glm::dot(first.arm(loop.first.direction), second.arm(loop.second.direction)) < 0;
    const Vec3 tilt = glm::cross(first.arm(loop.first.direction), second.arm(loop.second.direction)) *
                      (opposed ? -angularLever : angularLever);
    const Vec3 point = second.position + second.arm(loop.second.origin);
    const Vec3 gap = point - first.position - first.arm(loop.first.origin);
    const Mat3 basis = SpatialSpace::basisAbout(loop.first.direction);

    Descent::Rows rows(4);
    for (int i = 0; i < 2; ++i) {
        const Vec3 across = first.arm(basis[i]);
        rows[i] = {loop.bodies,
                   {-SpatialSpace::forceAt(first, point, across), SpatialSpace::forceAt(second, point, across)},
                   glm::dot(gap, across)};
        rows[2 + i] = {loop.bodies, Row<6>::opposed(SpatialSpace::torque(first, basis[i] * angularLever)),
                       glm::dot(tilt, across)};
    }
    return rows;
}

/// The shortest chain of bearings from one body to another.
std::vector<const Bearing*> chainBetween(const Mechanism& mechanism, BodyPair ends) {
    const auto beyond = [](const Bearing& bearing, BodyId body) {
        return bearing.bodies.first == body ? bearing.bodies.second : bearing.bodies.first;
    };
    const BearingsOn on = bearingsOnBodies(mechanism);
    std::vector<const Bearing*> reachedBy(mechanism.bodies.size(), nullptr);
    BodyIds queue{ends.first};
    for (std::size_t next = 0; next < queue.size(); ++next)
        for (const Bearing* bearing : on[queue[next]])
            if (const BodyId other = beyond(*bearing, queue[next]); other != ends.first && !reachedBy[other]) {
                reachedBy[other] = bearing;
                queue.push_back(other);
            }
    std::vector<const Bearing*> chain;
    for (BodyId body = ends.second; reachedBy[body] != nullptr; body = beyond(*chain.back(), body))
        chain.push_back(reachedBy[body]);
    return chain;
}

struct Assembly {
    Descent::Places places;
    double miss = infinity;
    bool lively = false; ///< Closed, and not at a dead point.
    double travel = 0;

    [[nodiscard]] bool isBetterThan(const Assembly& other) const {
        if (lively || other.lively)
            return lively && (!other.lively || travel < other.travel);
        return other.miss > closedLoop && miss < other.miss * (1 - 1e-6);
    }
};

} // namespace

double closeLoop(Descent& descent, const OpenLoop& loop) {
    const Descent::Goal goal = [&](const Descent::Places& places) { return coaxialRows(loop, places); };
    const Descent::Places start = descent.places;
    const auto settle = [&] {
        const double miss = descent.approach(goal);
        Assembly assembly{descent.places, miss,
                          miss < closedLoop && descent.independence(goal) > wellAwayFromDeadPoint};
        for (std::size_t body = 0; body < start.size(); ++body)
            assembly.travel += glm::distance(start[body].turned, assembly.places[body].turned);
        return assembly;
    };

    // From a straight line no direction leads downhill, so the loop is bent first, a little and then more.
    const std::vector<const Bearing*> chain = chainBetween(descent.mechanism(), loop.bodies);
    std::minstd_rand random;
    const auto bend = [&](double most) {
        descent.places = start;
        std::vector<double> angles;
        angles.reserve(chain.size());
        for (const Bearing* bearing : chain)
            angles.push_back(descent.angle(*bearing) + most * (static_cast<double>(random() % 2001) / 1000 - 1));
        descent.approach([&](const Descent::Places& places) {
            Descent::Rows rows;
            for (std::size_t i = 0; i < chain.size(); ++i)
                rows.push_back(descent.turningTo(angles[i], *chain[i], places));
            return rows;
        });
    };

    Assembly best = settle();
    for (const double most : bends) {
        if (best.lively || chain.empty())
            break;
        const std::size_t enough = descent.effort() + effortPerRound;
        for (int attempt = 0; attempt < triesPerRound && (best.miss < closedLoop || descent.effort() < enough);
             ++attempt) {
            bend(most);
            if (Assembly other = settle(); other.isBetterThan(best))
                best = std::move(other);
        }
    }
    descent.places = std::move(best.places);
    return best.miss;
}

} // namespace trunnion::solver
