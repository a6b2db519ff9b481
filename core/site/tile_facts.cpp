#include "core/site/tile_facts.h"

#include "core/site/shapes.h"

namespace trunnion::site {

std::vector<Text> describeTile(const Site& site, std::span<const Building> buildings, Cell cell) {
    const Terrain& terrain = site.terrain();
    const Tile& tile = terrain.tile(tileOf(cell));
    std::vector<Text> facts{
        (site.passable(cell) ? Text::tr("Tile %1, %2 is passable.") : Text::tr("Tile %1, %2 is not passable."))
            .arg(cell.x)
            .arg(cell.y),
        Text::tr("%1, %2 m up, %3 °C, %4 % humid.")
            .arg(nameOf(terrain.biome(tileOf(cell))))
            .arg(terrain.altitude(tileOf(cell)) / 1000)
            .arg(tile.celsius())
            .arg(int{tile.humidity})};
    for (const Building& building : buildings)
        if (building.tiles.contains(cell)) {
            facts.push_back(building.interior.contains(cell) ? Text::tr("It is indoors.")
                                                             : Text::tr("It is open to the sky."));
            facts.push_back(Text::tr("%1 of %n tile(s): %2.", nullptr, static_cast<int>(building.tiles.size()))
                                .arg(namesOf(building.category)[slot(building.category)].label)
                                .arg(building.airtight()
                                         ? Text::tr("airtight")
                                         : Text::tr("%n leak(s)", nullptr, static_cast<int>(building.leaks.size()))));
        }
    for (int index = 0; const ChoiceName& place : namesOf(Slot()))
        if (const Entity* occupant = site.find(site.anchors().occupant(berthOf(cell, static_cast<Slot>(index++)))))
            facts.push_back(Text::tr("%1: %2").arg(place.label).arg(wordsFor(occupant->name)));
    for (const auto& [id, entity] : site.entities())
        if (entity->cell == cell && site.berthsOf(*entity).empty())
            facts.push_back(Text::tr("Also here: %1").arg(wordsFor(entity->name)));
    for (const Wildlife wildlife : {Wildlife::Flora, Wildlife::Fauna})
        if (const std::optional<Entity> wild = wildEntityAt(site, cell, wildlife))
            facts.push_back(Text::tr("Also here: %1").arg(wordsFor(wild->name)));
    return facts;
}

std::vector<Text> describeLocation(const Site& site, std::span<const Building> buildings, const NodeId& location) {
    const Location& place = site.locations().at(location);
    const auto within = [&](Cell cell) {
        return std::max(std::abs(cell.x - place.cell.x), std::abs(cell.y - place.cell.y)) <= place.radius();
    };
    std::map<BuildingType, int> categories;
    for (const Building& building : buildings)
        if (std::ranges::any_of(building.tiles, within))
            ++categories[building.category];
    std::map<std::string, int> actors;
    for (const auto& [id, entity] : site.entities())
        if (entity->actor && within(entity->cell))
            ++actors[entity->name];

    std::vector<Text> facts;
    facts.reserve(categories.size() + actors.size());
    for (const auto& [category, count] : categories)
        facts.push_back(Text::tr("%1: %2").arg(namesOf(category)[slot(category)].label).arg(count));
    for (const auto& [name, count] : actors)
        facts.push_back(Text::tr("%1: %2").arg(wordsFor(name)).arg(count));
    return facts;
}

} // namespace trunnion::site
