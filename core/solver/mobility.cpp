#include "core/solver/mobility.h"

#include "core/solver/linkage.h"

#include <random>

namespace trunnion::solver {
namespace {

constexpr double closedForRank = 1e-12;
constexpr double nudgeAngle = 0.05;

/// Moves the bodies a little way along some motion that the linkage, as last factorised, allows.
template <class Space>
void nudge(Linkage<Space>& linkage, typename Linkage<Space>::Places& places) {
    std::minstd_rand random;
    Vectors<Space::size> motion(linkage.bodyCount());
    for (BodyId body = 0; body < motion.size(); ++body) {
        for (double& component : motion[body])
            component = static_cast<double>(random() % 2001) / 1000 - 1;
        motion[body].template head<Space::size / 2>() *= angularLever;
        motion[body] = Space::momentum(linkage.inertia(body), motion[body]);
    }
    linkage.respond(motion);
    double widest = nudgeAngle;
    for (const auto& velocity : motion)
        widest = std::max(widest, Space::angularSpeed(velocity));
    for (BodyId body = 1; body < motion.size(); ++body)
        places[body] = Space::moved(places[body], motion[body], nudgeAngle / widest);
}

} // namespace

template <class Space>
Mobility mobilityOf(const Mechanism& mechanism, const BodyStates& states, const Space& space) {
    Linkage<Space> linkage(mechanism.evened(), space);
    auto places = linkage.placesOf(states);
    const int coordinates = Space::size * static_cast<int>(linkage.bodyCount() - 1);
    const int rows = static_cast<int>(linkage.rowCount());
    double misfit = 0;
    const auto closedRank = [&] {
        const bool closed = linkage.close(places, closedForRank);
        linkage.linearise(places);
        linkage.measure(places);
        misfit = std::max(misfit, closed ? linkage.widestError() : 0);
        // Rows that disagree only by the misfit still count as one.
        const int rank = linkage.rank(std::clamp(1e-7 / (misfit * misfit), 1e5, Linkage<Space>::greatestWeightRatio));
        return closed ? rank : 0;
    };
    int rank = closedRank();
    if (rank < std::min(rows, coordinates)) {
        auto before = places;
        nudge(linkage, places);
        if (const int nudged = closedRank(); nudged >= rank)
            rank = nudged;
        else
            places = std::move(before);
    }
    Mobility mobility{coordinates - rank, rank<rows, misfit, rank> 0 || rows == 0};
    for (BodyId body = 0; body < places.size(); ++body)
        mobility.states.push_back(space.stateOf(mechanism.bodies[body], places[body], Vector<Space::size>::Zero()));
    return mobility;
}

template Mobility mobilityOf(const Mechanism&, const BodyStates&, const PlanarSpace&);
template Mobility mobilityOf(const Mechanism&, const BodyStates&, const SpatialSpace&);

} // namespace trunnion::solver
