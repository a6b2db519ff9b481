#include "core/steps/moves.h"

#include <queue>

namespace trunnion::steps {
namespace {

/// How soon a move that has become possible is made.
enum class Urgency { Fixed, Grounded, BorneAxle, Moving, OutOfTurn, OverhungAxle, Resting };

class Growth {
public:
    Growth(const Kit& kit, const Joinery& joinery)
        : kit_(kit), joinery_(joinery), leaderOf_(joinery.size()), placed_(joinery.size()) {
        std::iota(leaderOf_.begin(), leaderOf_.end(), 0);
        for (ComponentIndex axle = 0; axle < joinery.size(); ++axle)
            for (const ComponentIndex rider : joinery[axle].riders)
                leaderOf_[rider] = axle;
    }

    Wishes grow() && {
        const Components all = starts();
        for (const ComponentIndex start : all)
            if (joinery_[start].role == Role::Frame && kit_.partOf(start).grounded)
                offer(start, Urgency::Grounded);
        for (const ComponentIndex start : all) {
            if (placed_[start])
                continue;
            place(start);
            while (!candidates_.empty()) {
                const Key key = candidates_.top();
                candidates_.pop();
                const auto next = std::get<ComponentIndex>(key);
                if (placed_[next])
                    continue;
                if (std::get<Urgency>(key) < Urgency::OutOfTurn && skipsTheQueue(next))
                    offer(next, Urgency::OutOfTurn);
                else
                    place(next);
            }
        }
        return std::move(wishes_);
    }

private:
    /// Least first. A candidate is offered again whenever a neighbour is placed.
    using Key = std::tuple<Urgency, bool, double, double, std::string_view, ComponentIndex>;

    [[nodiscard]] double levelOf(ComponentIndex component) const {
        return std::round(kit_.components[component].bounds.min.z / halfInch);
    }
    [[nodiscard]] double bulkOf(ComponentIndex component) const {
        const Component& each = kit_.components[component];
        return std::round(
            glm::length((each.isSubmodel() ? each.bounds : kit_.partOf(component).definition->bounds).size()));
    }
    /// Flat on the bench counts for more than standing on it.
    [[nodiscard]] double footprintOf(ComponentIndex component) const {
        const Vec3 size = kit_.components[component].bounds.size();
        return std::round(size.x + size.y);
    }

    /// What only rests on its neighbours is stacked from the bottom, whatever its size.
    [[nodiscard]] Millimetres heftOf(ComponentIndex component) const {
        const bool fastened = std::ranges::any_of(joinery_[component].links,
                                                  [](const Link& link) { return link.hold != Hold::Touching; });
        return fastened ? joinery_[component].frameSize : 0;
    }

    [[nodiscard]] Components starts() const {
        Components starts;
        for (ComponentIndex component = 0; component < joinery_.size(); ++component)
            if (const Role role = joinery_[component].role;
                role != Role::Bolt && role != Role::Route && role != Role::Rider)
                starts.push_back(component);
        std::ranges::stable_sort(starts, {}, [&](ComponentIndex start) {
            return std::tuple(joinery_[start].role != Role::Frame, !kit_.partOf(start).grounded, -heftOf(start),
                              levelOf(start), -footprintOf(start));
        });
        return starts;
    }

    [[nodiscard]] Urgency urgencyOf(ComponentIndex leader) const {
        Hold firmest = Hold::Touching;
        bool borne = true;
        for (const Link& link : joinery_[leader].links) {
            if (placed_[link.other])
                firmest = std::min(firmest, link.hold);
            else if (link.hold == Hold::Threaded && leaderOf_[link.other] != leader)
                borne = false;
        }
        if (joinery_[leader].role == Role::Axle)
            return borne ? Urgency::BorneAxle : Urgency::OverhungAxle;
        if (firmest == Hold::Touching)
            return Urgency::Resting;
        return firmest <= Hold::Pressed ? Urgency::Fixed : Urgency::Moving;
    }

    /// Whether it would have to be held by hand, since each of its bolts waits for another part too.
    [[nodiscard]] bool wouldBeLoose(ComponentIndex component) const {
        const Components& bolts = joinery_[component].bolts;
        return !bolts.empty() && std::ranges::none_of(bolts, [&](ComponentIndex bolt) {
            return std::ranges::all_of(joinery_[bolt].joined,
                                       [&](ComponentIndex other) { return other == component || placed_[other]; });
        });
    }

    /// Whether, on one of its bolts, it would leave a gap for a later part to be squeezed into.
    [[nodiscard]] bool skipsTheQueue(ComponentIndex component) const {
        return std::ranges::any_of(joinery_[component].bolts, [&](ComponentIndex bolt) {
            const Components& stack = joinery_[bolt].joined;
            const auto isPlaced = [this](ComponentIndex other) { return placed_[other]; };
            const auto at = std::ranges::find(stack, component);
            const bool adjoins =
                (at != stack.begin() && isPlaced(at[-1])) || (at + 1 != stack.end() && isPlaced(at[1]));
            return !adjoins && std::ranges::any_of(stack, isPlaced);
        });
    }

    void offer(ComponentIndex leader, Urgency urgency) {
        candidates_.emplace(urgency, wouldBeLoose(leader), levelOf(leader), -bulkOf(leader),
                            kit_.components[leader].node->type.text(), leader);
    }

    void place(ComponentIndex leader) {
        Move move{leader};
        std::ranges::copy(joinery_[leader].riders, std::back_inserter(move));
        const bool alone = std::ranges::none_of(move, [this](ComponentIndex member) {
            return std::ranges::any_of(joinery_[member].links,
                                       [this](const Link& link) { return placed_[link.other]; });
        });
        for (const ComponentIndex member : move)
            placed_[member] = true;
        for (const ComponentIndex member : move)
            for (const Link& link : joinery_[member].links)
                if (const ComponentIndex next = leaderOf_[link.other]; !placed_[next])
                    offer(next, urgencyOf(next));
        wishes_.moves.push_back(std::move(move));
        wishes_.standsAlone.push_back(alone);
    }

    const Kit& kit_;
    const Joinery& joinery_;
    Components leaderOf_;
    std::vector<bool> placed_;
    std::priority_queue<Key, std::vector<Key>, std::greater<>> candidates_;
    Wishes wishes_;
};

} // namespace

Wishes wishesFor(const Kit& kit, const Joinery& joinery) {
    return Growth(kit, joinery).grow();
}

} // namespace trunnion::steps
