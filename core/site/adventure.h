#pragma once

#include "core/site/inventory.h"
#include "core/site/life.h"

namespace trunnion::site {

/// What came of using something.
struct Outcome {
    Text message;
    NodeId destination; ///< A scene to go to, or a location whose dungeon to enter.
};

/// The player on a site, during a walk. It works on a copy, and never changes the document.
class Adventure {
public:
    static constexpr Millimetres reach = 3000;
    /// With this much, the player walks at half speed.
    static constexpr Grams heavyLoad{60'000};

    /// With no `player`, it is the site's own, or else an ordinary person.
    explicit Adventure(Site site, std::optional<Actor> player = {});

    [[nodiscard]] Life& life() { return life_; }
    [[nodiscard]] const Actor& player() const { return player_; }
    [[nodiscard]] Inventory inventory() { return {player_, life_.site().definitions()}; }
    /// As a share of the usual walking speed.
    [[nodiscard]] double pace();
    /// The archaeology sites that the player has been the first to reach.
    [[nodiscard]] const std::map<NodeId, Location>& discoveries() const { return discoveries_; }

    /// Returns news for the player, if there is any.
    Text advance(Seconds span, const Vec2& position);
    /// What use() would do; empty if nothing.
    [[nodiscard]] Text offer(const Ray& gaze);
    Outcome use(const Ray& gaze);
    Result<> drop(std::size_t index);

private:
    enum class Deed { None, Ignite, PickUp, Interact, Break };
    struct Chance {
        Deed deed = Deed::None;
        NodeId id; ///< None for a wild plant.
        Entity entity;
    };

    [[nodiscard]] Chance chanceAlong(const Ray& gaze);
    [[nodiscard]] Text take(Stack& stack);
    [[nodiscard]] Outcome interact(const Furniture& furniture);

    Life life_;
    Actor player_;
    Vec2 position_{0}; ///< In tile coordinates.
    std::map<NodeId, Location> discoveries_;
};

/// The entity whose actor is the player; empty if the site has none.
NodeId playerOn(const Site& site);

} // namespace trunnion::site
