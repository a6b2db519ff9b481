#pragma once

#include "core/site/dice.h"
#include "core/site/site.h"

#include <set>

namespace trunnion::site {

/// What happens by itself on a copy of a site, while someone walks on it: actors wander, fire spreads and metal rusts.
class Life {
public:
    static constexpr Seconds burningTime{4};
    static constexpr double flameTemperature = 900; ///< In °C.
    static constexpr double farthestSpark = 3;      ///< In tiles, to what is as flammable as can be.
    static constexpr int wakingRange = 40;          ///< In tiles. Actors farther from the player keep still.

    explicit Life(Site site) : site_(std::move(site)) {}

    [[nodiscard]] Site& site() { return site_; }
    [[nodiscard]] const Site& site() const { return site_; }

    void advance(Seconds span, Cell player);
    /// False for what does not burn.
    bool ignite(const NodeId& id);
    /// It gives the entity an id.
    NodeId add(Entity entity);
    /// Makes a wild plant an entity like any other, to which things can happen.
    NodeId adopt(Entity plant);
    void remove(const NodeId& id);

    /// How long each burning entity has burnt.
    [[nodiscard]] const std::map<NodeId, Seconds>& fires() const { return fires_; }
    /// How far an actor's animation has swung its limbs, or a door has opened.
    [[nodiscard]] Degrees swingOf(const NodeId& id) const;
    /// Whether something that may have blocked the way has gone, since this was last asked.
    bool takeCleared() { return std::exchange(cleared_, false); }

private:
    struct Wanderer {
        Cell home;
        bool walking = false;
        Seconds rest{0};
    };

    void wakeFauna(Cell player);
    void wander(Entity& entity, Actor& actor, Wanderer& wanderer, Seconds span);
    /// Doors open for whoever is on a tile beside them.
    void workDoors(const std::vector<Cell>& visited, Seconds span);
    void burn(Seconds span);
    void spreadFrom(const Entity& fire);
    void corrode(const NodeId& id, Entity entity, Seconds span);

    Site site_;
    Dice dice_{1};
    Seconds time_{0};
    Cell player_;
    std::map<NodeId, Wanderer> wanderers_;
    std::map<NodeId, Seconds> fires_;
    std::map<NodeId, Degrees> ajar_;
    std::optional<Cell> wokenAbout_;
    std::set<Cell> woken_;
    int added_ = 0;
    bool cleared_ = false;
};

/// The items that an entity is made of.
std::vector<const ItemData*> materialsOf(const Entity& entity, const Definitions& definitions);

} // namespace trunnion::site
