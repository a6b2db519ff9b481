#include "core/steps/dismantling.h"

#include "core/steps/access.h"

namespace trunnion::steps {
namespace {

/// A move's place among the wishes.
using Rank = std::size_t;

class Dismantler {
public:
    Dismantler(const Kit& kit, const Joinery& joinery, const Wishes& wishes, std::vector<bool>& cramped)
        : kit_(kit), joinery_(joinery), wishes_(wishes), cramped_(cramped), rankOf_(joinery.size()),
          present_(joinery.size(), true), waitsFor_(wishes.moves.size()), intact_(wishes.moves.size()) {
        for (Rank rank = 0; rank < wishes.moves.size(); ++rank) {
            standing_.insert(rank);
            for (const ComponentIndex member : wishes.moves[rank])
                rankOf_[member] = rank;
        }
    }

    [[nodiscard]] bool done() const { return standing_.empty(); }

    /// The last wished-for move that can go. If none can, it is the last that supports nothing, and is cramped.
    Fitment takeNext() {
        auto next = std::ranges::find_if(standing_, [this](Rank rank) { return canGo(rank); });
        if (next == standing_.end()) {
            next = std::ranges::find_if(standing_, [this](Rank rank) { return onlyBoltsStick(rank); });
            if (next == standing_.end())
                next = std::ranges::find_if(standing_, [this](Rank rank) { return !dependantOf(rank); });
            cramped_[*next] = true;
        }
        const Rank rank = *next;
        const Components obstacles = cramped_[rank] ? obstaclesOf(rank) : Components();
        Fitment fitment{wishes_.moves[rank], boltsOn(rank),
                        obstacles.empty() ? std::nullopt : std::optional(obstacles.back())};
        for (const Components* leaving : {&fitment.move, &fitment.bolts})
            for (const ComponentIndex component : *leaving)
                present_[component] = false;
        standing_.erase(next);
        intact_ = std::min(intact_, rank);
        return fitment;
    }

private:
    [[nodiscard]] Components boltsOn(Rank rank) const {
        Components bolts;
        for (const ComponentIndex member : wishes_.moves[rank])
            for (const ComponentIndex bolt : joinery_[member].bolts)
                if (present_[bolt] && std::ranges::count(bolts, bolt) == 0)
                    bolts.push_back(bolt);
        return bolts;
    }

    bool canGo(Rank rank) {
        Components& waits = waitsFor_[rank];
        if (!waits.empty() && std::ranges::all_of(waits, [this](ComponentIndex each) { return present_[each]; }))
            return false;
        if (const std::optional<ComponentIndex> dependant = dependantOf(rank))
            waits = {*dependant};
        else
            waits = cramped_[rank] ? Components() : obstaclesOf(rank);
        return waits.empty();
    }

    /// A bolt can be angled in, or put in the other way round, so it is the least that can be in the way.
    [[nodiscard]] bool onlyBoltsStick(Rank rank) const {
        return joinery_[waitsFor_[rank].back()].role == Role::Bolt && !dependantOf(rank);
    }

    /// The last is the component that is stuck, and bolts are tried last.
    [[nodiscard]] Components obstaclesOf(Rank rank) const {
        Components leaving = wishes_.moves[rank];
        std::ranges::copy(boltsOn(rank), std::back_inserter(leaving));
        const auto stays = [&](ComponentIndex other) {
            return present_[other] && std::ranges::count(leaving, other) == 0;
        };
        for (const ComponentIndex component : leaving)
            if (Components obstacles = obstaclesTo(kit_, joinery_, component, stays); !obstacles.empty()) {
                obstacles.push_back(component);
                return obstacles;
            }
        return {};
    }

    /// A neighbour that would fall without the move.
    [[nodiscard]] std::optional<ComponentIndex> dependantOf(Rank rank) const {
        for (const ComponentIndex member : wishes_.moves[rank])
            for (const Link& link : joinery_[member].links)
                if (present_[link.other] && rankOf_[link.other] != rank && !standsWithout(rankOf_[link.other], rank))
                    return link.other;
        return std::nullopt;
    }

    /// Searches downwards, for a start or for the run of first wishes that is still whole. A bearing does not stand on
    /// the axle that it bears.
    [[nodiscard]] bool standsWithout(Rank from, Rank without) const {
        std::set<Rank> seen{from, without};
        for (std::set<Rank> open{from}; !open.empty();) {
            const Rank rank = open.extract(open.begin()).value();
            if (rank < std::min(intact_, without) || wishes_.standsAlone[rank])
                return true;
            for (const ComponentIndex member : wishes_.moves[rank])
                for (const Link& link : joinery_[member].links)
                    if (present_[link.other] && (link.hold != Hold::Threaded || rankOf_[link.other] < rank) &&
                        seen.insert(rankOf_[link.other]).second)
                        open.insert(rankOf_[link.other]);
        }
        return false;
    }

    const Kit& kit_;
    const Joinery& joinery_;
    const Wishes& wishes_;
    std::vector<bool>& cramped_; ///< By rank.
    std::vector<Rank> rankOf_;
    std::vector<bool> present_;
    std::vector<Components> waitsFor_; ///< By rank. The move cannot go while they are all present.
    std::set<Rank, std::greater<>> standing_;
    Rank intact_; ///< Every move before this one is standing.
};

} // namespace

std::optional<std::vector<Fitment>> fitmentsOf(const Kit& kit, const Joinery& joinery, const Wishes& wishes,
                                               const Progress& progress) {
    std::vector<bool> cramped(wishes.moves.size());
    std::vector<Fitment> fitments;
    // A cramped move is only known when all else is stuck. The second time, it leaves in its turn.
    for (const double before : {0.0, 0.5}) {
        fitments.clear();
        for (Dismantler dismantler(kit, joinery, wishes, cramped); !dismantler.done();) {
            if (!progress(before + 0.5 * static_cast<double>(fitments.size()) / static_cast<double>(cramped.size())))
                return std::nullopt;
            fitments.push_back(dismantler.takeNext());
        }
        if (std::ranges::count(cramped, true) == 0)
            break;
    }
    std::ranges::reverse(fitments);
    return fitments;
}

} // namespace trunnion::steps
