#include "core/site/locations.h"

namespace trunnion::site {

static std::vector<ChoiceName> namesOf(Regime /*tag*/) {
    return {{"council", Text::tr("Council")}, {"monarchy", Text::tr("Monarchy")}, {"anarchy", Text::tr("Anarchy")}};
}

static Fields fieldsOf(RegimeData& regime) {
    return {field("form", Text::tr("Form"), regime.form), field("guards", Text::tr("Guards"), regime.guards, 0, 8)};
}

static Fields fieldsOf(Settlement& town) {
    return {field("economy", Text::tr("Economy"), town.economy, 0, 1),
            field("leisure", Text::tr("Leisure"), town.leisure, 0, 1),
            field("freedom", Text::tr("Freedom"), town.freedom, 0, 1),
            field("government", Text::tr("Government"), town.government)};
}

static Fields fieldsOf(CultureData& culture) {
    return {field("name", Text::tr("Name"), culture.name), field("age", Text::tr("Age (years)"), culture.age, 0, 5000),
            field("material", Text::tr("Built with"), culture.material),
            field("relic", Text::tr("Relic"), culture.relic)};
}

static Fields fieldsOf(ArchaeologySite& ruin) {
    return {field("ancient_footprint", Text::tr("Footprint"), ruin.ancientFootprint, 2, 16),
            field("discovered", Text::tr("Discovered"), ruin.discovered),
            field("culture", Text::tr("Culture"), ruin.culture)};
}

static Fields fieldsOf(DungeonData& dungeon) {
    return {field("seed", Text::tr("Seed"), dungeon.seed, 0),
            field("material", Text::tr("Built with"), dungeon.material),
            field("monster", Text::tr("Monster"), dungeon.monster),
            field("treasure", Text::tr("Treasure"), dungeon.treasure)};
}

static Fields fieldsOf(DungeonEntrance& way) {
    return {field("danger_rating", Text::tr("Danger"), way.dangerRating, 1, 10),
            field("entrance", Text::tr("Stairs"), way.entrance), field("dungeon", Text::tr("Dungeon"), way.dungeon)};
}

Fields fieldsOf(Location& location) {
    return {field("name", Text::tr("Name"), location.name),
            field("cell", Text::tr("Tile"), location.cell),
            field("angle", Text::tr("Angle"), location.angle, 0, 360),
            field("handmade", Text::tr("Handmade"), location.handmade),
            optionalField("settlement", Text::tr("Settlement"), location.settlement),
            optionalField("archaeology", Text::tr("Archaeology site"), location.archaeology),
            optionalField("dungeon", Text::tr("Dungeon entrance"), location.dungeon)};
}

int housesOf(const Settlement& settlement) {
    return 2 + static_cast<int>(std::lround(6 * settlement.economy));
}

int Location::radius() const {
    if (settlement)
        return plotWidth + plotWidth / 2;
    return archaeology ? static_cast<int>(archaeology->ancientFootprint) : 2;
}

std::string_view Location::kind() const {
    return settlement ? "settlement" : archaeology ? "archaeology_site" : "dungeon_entrance";
}

} // namespace trunnion::site
