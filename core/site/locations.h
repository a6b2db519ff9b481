#pragma once

#include "core/site/anchors.h"

namespace trunnion::site {

enum class Regime { Council, Monarchy, Anarchy };

struct RegimeData {
    Regime form = Regime::Council; ///< A council has a hall, a monarchy a throne in it, and anarchy neither.
    int guards = 1;
};

struct Settlement {
    double economy = 0.5; ///< From 0 to 1, like the next two: how many houses, shops and people.
    double leisure = 0.5; ///< How many taverns and benches.
    double freedom = 0.7; ///< How far its people wander. Under a third, it is fenced in.
    RegimeData government;
};

struct CultureData {
    std::string name = "River folk";
    int age = 1000; ///< In years. The older, the fewer walls stand.
    ItemId material = "stone.block.sandstone";
    ItemId relic = "relic.vase";
};

struct ArchaeologySite {
    double ancientFootprint = 5; ///< The ruin's radius, in tiles.
    bool discovered = false;
    CultureData culture;
};

struct DungeonData {
    int seed = 1;
    ItemId material = "stone.block.granite";
    PrototypeId monster = "skeleton";
    ItemId treasure = "metal.coin.gold";

    friend bool operator==(const DungeonData&, const DungeonData&) = default;
};

struct DungeonEntrance {
    Cell entrance;        ///< Where its stairs are, from the location's tile.
    int dangerRating = 3; ///< From 1 to 10: how many rooms, monsters and treasures.
    DungeonData dungeon;
};

/// A place with buildings and actors, which follow from these fields. It has one of the three components.
struct Location {
    std::string name;
    Cell cell;
    double angle = 0;     ///< In degrees, anticlockwise. The nearest quarter turn counts.
    bool handmade = true; ///< Regenerating the map leaves it alone.
    std::optional<Settlement> settlement;
    std::optional<ArchaeologySite> archaeology;
    std::optional<DungeonEntrance> dungeon;

    /// How many tiles it reaches from its own.
    [[nodiscard]] int radius() const;
    /// "settlement", "archaeology_site" or "dungeon_entrance".
    [[nodiscard]] std::string_view kind() const;
};
Fields fieldsOf(Location& location);

/// A settlement's houses stand on square plots, so many tiles wide.
inline constexpr int plotWidth = 6;
int housesOf(const Settlement& settlement);

} // namespace trunnion::site
