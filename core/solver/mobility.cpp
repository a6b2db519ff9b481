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
    const auto rankWhenClosed = [&] {
        if (!linkage.close(places, closedForRank))
            return 0;
        linkage.linearise(places);
        return linkage.rank();
    };
    const int coordinates = Space::size * static_cast<int>(linkage.bodyCount() - 1);
    const int rows = static_cast<int>(linkage.rowCount());
    int rank = rankWhenClosed();
    if (rank < std::min(rows, coordinates)) {
        linkage.linearise(places);
        rank = linkage.rank();
        nudge(linkage, places);
        rank = std::max(rank, rankWhenClosed());
    }
    return {coordinates - rank, rank < rows};
}

template Mobility mobilityOf(const Mechanism&, const BodyStates&, const PlanarSpace&);
template Mobility mobilityOf(const Mechanism&, const BodyStates&, const SpatialSpace&);

} // namespace trunnion::solver
