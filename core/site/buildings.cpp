#include "core/site/buildings.h"

namespace trunnion::site {
namespace {

bool sealed(const Site& site, const Berth& berth) {
    const Recipe* recipe = site.recipeAt(berth);
    return recipe != nullptr && recipe->airtight;
}

/// Takes out of `covered` all the tiles that share their air with the first.
std::set<Cell> takeRoom(const Site& site, std::set<Cell>& covered) {
    std::set<Cell> room;
    for (std::vector<Cell> edge{covered.extract(covered.begin()).value()}; !edge.empty();) {
        const Cell cell = edge.back();
        edge.pop_back();
        room.insert(cell);
        for (const Cell& step : compass)
            if (!sealed(site, {Anchor::of(cell, step)}) && covered.erase(cell + step) > 0)
                edge.push_back(cell + step);
    }
    return room;
}

std::optional<Building> survey(const Site& site, std::set<Cell> room) {
    Building building{std::move(room)};
    int wallsLessGaps = 0;
    const auto expectSealed = [&](const Berth& berth) {
        if (!sealed(site, berth))
            building.leaks.push_back(berth);
    };
    for (const Cell& cell : building.tiles) {
        expectSealed(berthOf(cell, Slot::Floor));
        expectSealed(berthOf(cell, Slot::Ceiling));
        for (const Cell& step : compass)
            if (const Berth border{Anchor::of(cell, step)}; !building.tiles.contains(cell + step)) {
                wallsLessGaps += site.anchors().isOccupied(border) ? 1 : -1;
                expectSealed(border);
            }
        if (site.anchors().isOccupied(berthOf(cell, Slot::Ceiling)))
            building.interior.insert(cell);
        const Entity* standing = site.find(site.anchors().occupant(berthOf(cell, Slot::Object)));
        if (standing != nullptr && standing->furniture)
            building.category = std::max(building.category, standing->furniture->makes);
    }
    return wallsLessGaps >= 0 ? std::optional(std::move(building)) : std::nullopt;
}

} // namespace

std::vector<Building> buildingsOn(const Site& site) {
    std::set<Cell> covered;
    for (const auto& [berth, occupant] : site.anchors().occupied())
        if (berth.level != Level::Body)
            covered.insert(cellAt(berth.anchor.position()));
    std::vector<Building> buildings;
    while (!covered.empty())
        if (std::optional<Building> building = survey(site, takeRoom(site, covered)))
            buildings.push_back(std::move(*building));
    return buildings;
}

} // namespace trunnion::site
