#include "core/site/populating.h"

#include "core/model/scene_properties.h"
#include "core/site/dice.h"
#include "core/site/shapes.h"
#include "core/site/site_draft.h"
#include "core/world/records.h"

namespace trunnion::site {
namespace {

constexpr int spotsTried = 400;
constexpr int tilesPerTrio = 128;
constexpr int mostTrios = 6;

std::string inventName(Dice& dice, std::span<const char* const> endings) {
    static constexpr std::array starts{"Ash",   "Birch", "Cold",  "Dun",   "Elder", "Fern",  "Grey",
                                       "Hazel", "Marl",  "Oster", "Raven", "Stan",  "Thorn", "Wend"};
    const std::string start = starts[dice.next() % starts.size()];
    return start + endings[dice.next() % endings.size()];
}

Location inventLocation(int kind, Dice& dice) {
    Location location{.handmade = false};
    const auto tenths = [&] { return dice.between(1, 10) / 10.0; };
    if (kind == 0) {
        location.name = inventName(dice, std::array{"ford", "by", "wick", "stead", "ham"});
        location.settlement =
            Settlement{tenths(), tenths(), tenths(), {Regime(dice.between(0, 2)), dice.between(0, 3)}};
    } else if (kind == 1) {
        location.name = inventName(dice, std::array{" Ruins", " Stones", " Temple"});
        location.archaeology = ArchaeologySite{static_cast<double>(dice.between(3, 6)),
                                               false,
                                               {inventName(dice, std::array{"folk"}), 100 * dice.between(5, 30)}};
    } else {
        location.name = inventName(dice, std::array{" Deep", " Crypt", " Hollow"});
        location.dungeon = DungeonEntrance{{}, dice.between(1, 10), {dice.between(1, 1'000'000)}};
    }
    return location;
}

/// The lower the better; nothing where it cannot go at all.
std::optional<double> unsuitability(const Terrain& terrain, const Location& location) {
    const TileAt at = tileOf(location.cell);
    const int reach = location.radius() + 1;
    if (!terrain.map().contains(at - reach) || !terrain.map().contains(at + reach) || terrain.tile(at).wet())
        return std::nullopt;
    Span heights{infinity, -infinity};
    int wet = 0;
    forEachIn(at - reach, at + reach, [&](const TileAt& each) {
        wet += terrain.tile(each).wet() ? 1 : 0;
        heights = {std::min(heights.from, terrain.altitude(each)), std::max(heights.to, terrain.altitude(each))};
    });
    // Levelling fills in water, so that is a last resort.
    if (wet > 0)
        return 10.0 + wet;
    const double slope = heights.length() / (2 * reach * terrain.map().tileSize);
    const Tile& tile = terrain.tile(at);
    // People like a mild climate; ruins last where it is dry; dungeons lie under hills.
    if (location.settlement)
        return slope + std::abs(tile.celsius() - 16) / 100 + std::abs(tile.humidity - 50) / 400.0;
    return slope + (location.archaeology ? tile.humidity / 300.0 : -5 * terrain.altitude(at) / terrain.map().width());
}

std::optional<Cell> bestSpot(const Terrain& terrain, Location location, std::span<const Location> others, Dice& dice) {
    const int size = terrain.map().size;
    std::optional<Cell> best;
    double least = infinity;
    for (int i = 0; i < spotsTried; ++i) {
        location.cell = {dice.between(0, size - 1), dice.between(0, size - 1)};
        const bool crowded = std::ranges::any_of(others, [&](const Location& other) {
            const Vec2 apart = glm::abs(other.cell.centre() - location.cell.centre());
            return std::max(apart.x, apart.y) < other.radius() + location.radius() + std::max(8, size / 16);
        });
        if (const auto score = crowded ? std::nullopt : unsuitability(terrain, location); score && *score < least) {
            least = *score;
            best = location.cell;
        }
    }
    return best;
}

} // namespace

void placeLocations(Workpiece& work, const Bench& bench, Terrain& terrain) {
    const Map& map = terrain.map();
    SiteDraft draft(work, bench, Site(bench.environment(), std::make_shared<const Terrain>(terrain)));
    std::vector<Location> placed;
    for (const auto& [id, location] : std::map(draft.site().locations())) {
        if (location.handmade || dungeonHasHandwork(bench.environment(), id)) {
            levelFor(location, terrain);
            placed.push_back(location);
        } else {
            draft.removeLocation(id);
        }
    }
    if (!map.generator)
        return;
    Dice dice(map.generator->seed);
    int number = 0;
    for (int i = 0; i < 3 * std::clamp(map.size / tilesPerTrio, 1, mostTrios); ++i) {
        Location location = inventLocation(i % 3, dice);
        const std::optional<Cell> spot = bestSpot(terrain, location, placed, dice);
        if (!spot)
            continue;
        location.cell = *spot;
        levelFor(location, terrain);
        NodeId id;
        while (!id || work.draft().find(id) != nullptr)
            id = idOnMap(map.id, "place" + std::to_string(++number));
        draft.putLocation(id, location, terrain);
        placed.push_back(std::move(location));
    }
}

std::map<std::string, int> countLocations(const Environment& environment) {
    std::map<std::string, int> counts{{"settlement", 0}, {"archaeology_site", 0}, {"dungeon_entrance", 0}};
    for (const NodePtr& record : recordsOf(environment, locationRecord))
        if (const auto location = fromJson<Location>(record->get(property::data)))
            ++counts[std::string(location->kind())];
    return counts;
}

Obstacles solidsOn(const Environment& environment, const Terrain& terrain) {
    return obstaclesOf(Site(environment, std::make_shared<const Terrain>(terrain)));
}

} // namespace trunnion::site
