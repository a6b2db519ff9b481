#include "core/site/plans.h"

#include "core/site/dice.h"

#include <set>

namespace trunnion::site {
namespace {

/// The angle that puts a wall on each side of the compass.
constexpr std::array<double, 4> wallAngles{0, 270, 180, 90};

std::set<Cell> squareOf(Cell middle, int radius) {
    std::set<Cell> cells;
    forEachIn(tileOf(middle) - radius, tileOf(middle) + radius, [&](const TileAt& at) { cells.insert({at.x, at.y}); });
    return cells;
}

struct Planner {
    const Definitions& definitions;
    std::vector<ItemId> materials;
    Dice dice;
    std::vector<Entity> entities;

    Entity& put(Entity entity, Cell cell, double angle = 0) {
        entity.cell = cell;
        entity.angle = angle;
        return entities.emplace_back(std::move(entity));
    }
    void build(const RecipeId& recipe, Cell cell, double angle = 0) {
        put(constructionOf(definitions, recipe, materials), cell, angle);
    }
    Entity& place(const PrototypeId& prototype, Cell cell, double angle = 0) {
        return put(entityOf(definitions, prototype), cell, angle);
    }
    void lay(const ItemId& item, Cell cell) { put(lyingItem(definitions, {item}), cell); }
    void addStairs(Cell cell, const NodeId& to) {
        if (std::optional<Furniture>& stairs = place("stairs", cell).furniture)
            stairs->subject = to.text();
    }
    /// `choose` names the recipe for each border of the area, or none.
    void enclose(const std::set<Cell>& area, const std::function<RecipeId(Cell, Cell side)>& choose) {
        for (const Cell& cell : area)
            for (std::size_t side = 0; side < compass.size(); ++side)
                if (!area.contains(cell + compass[side]))
                    if (const RecipeId recipe = choose(cell, compass[side]))
                        build(recipe, cell, wallAngles[side]);
    }

    void addHouse(Cell middle, Cell front, const PrototypeId& furnishing) {
        const std::set<Cell> room = squareOf(middle, 1);
        for (const Cell& cell : room) {
            build("floor", cell);
            if (cell != middle)
                build("ceiling", cell);
        }
        put(constructionOf(definitions, "roof", std::array{ItemId("fibre.straw")}), middle);
        enclose(room, [&](Cell cell, Cell side) {
            return cell != middle + side ? "wall" : side == front ? "door" : "window";
        });
        for (const auto& [corner, angle] : {std::pair{Cell{1, 1}, 0}, {{-1, 1}, 90}, {{-1, -1}, 180}, {{1, -1}, 270}})
            build("post", middle + corner, angle);
        place(furnishing, middle + Cell{front.x == 1 ? -1 : 1, front.y == 1 ? -1 : front.y == -1 ? 0 : -1});
    }

    void addSettlement(Cell centre, const Settlement& town, int radius) {
        static constexpr std::array<Cell, 8> plots{
            {{0, 1}, {-1, 0}, {1, 0}, {0, -1}, {-1, 1}, {1, -1}, {1, 1}, {-1, -1}}};
        std::vector<PrototypeId> uses{"bed"};
        if (town.government.form != Regime::Anarchy)
            uses.emplace_back(town.government.form == Regime::Monarchy ? "throne" : "council-table");
        uses.insert(uses.end(), slot(std::lround(2 * town.leisure)), "barrel");
        uses.insert(uses.end(), {"stall", "bed", "anvil", "bed", "stall", "bed", "bed"});
        for (std::size_t i = 0; i < slot(housesOf(town)); ++i) {
            const Cell front = plots[i].y != 0 ? Cell{0, -plots[i].y} : Cell{-plots[i].x, 0};
            const Cell middle = centre + Cell{plots[i].x * plotWidth, plots[i].y * plotWidth};
            addHouse(middle, front, uses[i]);
            if (std::optional<Actor>& villager =
                    place("villager", middle + front + front, 45.0 * dice.between(0, 7)).actor)
                villager->range = 1 + static_cast<int>(20 * town.freedom);
        }
        place("well", centre);
        lay("food.apple", centre + Cell{1, 1});
        for (int i = 0; i < std::lround(4 * town.leisure); ++i)
            place("bench", centre + compass[slot(i)] + compass[slot(i)], wallAngles[slot(i)]);
        for (int i = 0; i < town.government.guards; ++i)
            place("guard", centre + Cell{i - 3, -3});
        if (town.freedom < 1.0 / 3)
            enclose(squareOf(centre, radius), [&](Cell cell, Cell) { return cell.x == centre.x ? "" : "fence"; });
    }

    void addRuin(Cell centre, const ArchaeologySite& ruin, int radius) {
        materials = {ruin.culture.material};
        const double standing = 0.9 - ruin.culture.age / 6500.0;
        enclose(squareOf(centre, radius), [&](Cell, Cell) { return dice.share() < standing ? "ruin" : ""; });
        for (const Cell& cell : squareOf(centre, radius - 1))
            if ((cell.x - centre.x) % 3 != 0 && (cell.y - centre.y) % 3 == 1 && dice.share() < standing / 2)
                build("column", cell);
        if (std::optional<Furniture>& stone = place("obelisk", centre).furniture)
            stone->subject = ruin.culture.name;
        lay(ruin.culture.relic, centre + Cell{0, -1});
    }
};

/// Turns a planned entity with its location. A construction that has no such rotation, as a floor has not, only moves.
void turnWith(const Location& location, const Definitions& definitions, Entity& entity) {
    const Cell step{entity.cell.x - location.cell.x, entity.cell.y - location.cell.y};
    entity.cell = location.cell + step.turned(location.angle);
    const double angle = std::fmod(entity.angle + 90 * std::round(location.angle / 90), 360);
    const Recipe* recipe = entity.construction ? definitions.recipe(entity.construction->recipe) : nullptr;
    if (recipe == nullptr || std::ranges::count(recipe->angles(), angle) > 0)
        entity.angle = angle;
}

void digCorridor(std::set<Cell>& dug, Cell from, Cell to) {
    while (from != to) {
        int& along = from.x != to.x ? from.x : from.y;
        along += (from.x != to.x ? to.x : to.y) > along ? 1 : -1;
        dug.insert(from);
    }
}

} // namespace

std::vector<Entity> planOf(const NodeId& id, const Location& location, const Definitions& definitions,
                           std::span<const ItemId> materials) {
    Planner planner{
        definitions,
        {materials.begin(), materials.end()},
        Dice(static_cast<std::uint64_t>(location.cell.x) * 4096 + static_cast<std::uint64_t>(location.cell.y))};
    if (location.settlement)
        planner.addSettlement(location.cell, *location.settlement, location.radius());
    if (location.archaeology)
        planner.addRuin(location.cell, *location.archaeology, static_cast<int>(location.archaeology->ancientFootprint));
    if (location.dungeon) {
        const Cell stairs = location.cell + location.dungeon->entrance;
        planner.materials = {location.dungeon->dungeon.material};
        planner.addStairs(stairs, id);
        planner.build("column", stairs + Cell{-2, 0});
        planner.build("column", stairs + Cell{2, 0});
    }
    for (Entity& entity : planner.entities) {
        entity.location = id;
        turnWith(location, definitions, entity);
    }
    return std::move(planner.entities);
}

std::vector<Entity> planOf(const NodeId& id, const DungeonEntrance& entrance, const Definitions& definitions,
                           const NodeId& above) {
    constexpr int spacing = 8;
    const DungeonData& data = entrance.dungeon;
    constexpr int middle = dungeonSize / 2;
    const int reach = spacing * (1 + entrance.dangerRating / 4);
    Planner planner{definitions, {data.material}, Dice(static_cast<std::uint64_t>(data.seed))};
    // Each room is dug from one that is there already, so all can be reached.
    std::vector<Cell> rooms{{middle, middle}};
    std::set<Cell> dug = squareOf(rooms.front(), 3);
    while (std::ssize(rooms) < 2 + entrance.dangerRating) {
        const Cell from = rooms[slot(planner.dice.between(0, static_cast<int>(rooms.size()) - 1))];
        const Cell step = compass[slot(planner.dice.between(0, 3))];
        const Cell room = from + Cell{step.x * spacing, step.y * spacing};
        if (dug.contains(room) || std::max(std::abs(room.x - middle), std::abs(room.y - middle)) > reach)
            continue;
        rooms.push_back(room);
        dug.merge(squareOf(room, planner.dice.between(1, 3)));
        digCorridor(dug, from, room);
        planner.lay(data.treasure, room + Cell{1, 1});
        if (rooms.size() > 2)
            planner.place(data.monster, room);
    }
    planner.enclose(dug, [](Cell, Cell) { return "wall"; });
    planner.addStairs(rooms.front() + Cell{-2, -2}, above);
    planner.lay("tool.torch", rooms.front() + Cell{0, 2});
    for (Entity& entity : planner.entities)
        entity.location = id;
    return std::move(planner.entities);
}

} // namespace trunnion::site
