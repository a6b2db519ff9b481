#pragma once

#include "core/records/fields.h"

#include <map>

namespace trunnion::site {

/// A tile's column and row. Its centre is at those whole numbers, in tile coordinates.
struct Cell {
    int x = 0;
    int y = 0;

    [[nodiscard]] Vec2 centre() const { return {x, y}; }
    /// About the origin, by the number of quarter turns that is nearest to `degrees`, anticlockwise.
    [[nodiscard]] Cell turned(double degrees) const;
    friend Cell operator+(Cell a, Cell b) { return {a.x + b.x, a.y + b.y}; }
    friend auto operator<=>(const Cell&, const Cell&) = default;
};
Fields fieldsOf(Cell& cell);
Cell cellAt(const Vec2& position);

/// North, east, south and west. North is +Y.
inline constexpr std::array<Cell, 4> compass{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

enum class AnchorType { Tile, Border, Intersection };

/// A tile's centre, the middle of a border, or a corner. Its coordinates are doubled, which makes them whole.
struct Anchor {
    int doubledX = 0;
    int doubledY = 0;

    /// From the centre of `cell`, half a tile along `towards`.
    static Anchor of(Cell cell, Cell towards = {}) { return {2 * cell.x + towards.x, 2 * cell.y + towards.y}; }

    [[nodiscard]] Vec2 position() const { return Vec2(doubledX, doubledY) / 2.0; }
    [[nodiscard]] AnchorType type() const { return AnchorType(std::abs(doubledX % 2) + std::abs(doubledY % 2)); }
    /// The one, two or four tiles that meet here.
    [[nodiscard]] std::vector<Cell> cells() const;
    friend auto operator<=>(const Anchor&, const Anchor&) = default;
};

/// A tile's centre holds a floor, something that stands on it, and a ceiling. Other anchors have only a body.
enum class Level { Floor, Body, Ceiling };

/// Room for one entity.
struct Berth {
    Anchor anchor;
    Level level = Level::Body;
    friend auto operator<=>(const Berth&, const Berth&) = default;
};

/// A berth, as seen from a tile. Neighbours share their walls and posts.
enum class Slot { Floor, Ceiling, Object, WallN, WallE, WallS, WallW, PostNE, PostSE, PostSW, PostNW };
std::vector<ChoiceName> namesOf(Slot);
Berth berthOf(Cell cell, Slot slot);

/// Who occupies each anchor.
class AnchorMap {
public:
    /// False, and nothing changes, if another has it.
    bool occupy(const Berth& berth, const NodeId& entity);
    void release(const Berth& berth) { occupants_.erase(berth); }
    /// Empty if it is free.
    [[nodiscard]] NodeId occupant(const Berth& berth) const;
    [[nodiscard]] bool isOccupied(const Berth& berth) const { return occupants_.contains(berth); }
    [[nodiscard]] const std::map<Berth, NodeId>& occupied() const { return occupants_; }

private:
    std::map<Berth, NodeId> occupants_;
};

} // namespace trunnion::site
