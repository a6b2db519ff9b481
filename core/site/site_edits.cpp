#include "core/site/site_edits.h"

#include "core/site/plans.h"
#include "core/site/site_draft.h"
#include "core/world/records.h"
#include "core/world/tile_budget.h"

namespace trunnion::site {
namespace {

Result<> checkLocation(const Site& site, const Location& location) {
    const Definitions& all = site.definitions();
    if (!location.settlement && !location.archaeology && !location.dungeon)
        return refuse(Text::tr("A location must be a settlement, an archaeology site or a dungeon entrance."));
    if (const TileAt at = tileOf(location.cell); !site.map().contains(at) || site.terrain().tile(at).wet())
        return refuse(Text::tr("A location needs dry land. Choose a tile above the water."));
    std::vector<ItemId> items;
    if (location.archaeology)
        items = {location.archaeology->culture.material, location.archaeology->culture.relic};
    if (location.dungeon) {
        const DungeonData& dungeon = location.dungeon->dungeon;
        if (Result<> known = all.expect(dungeon.monster); !known)
            return known;
        items.insert(items.end(), {dungeon.material, dungeon.treasure});
    }
    for (const ItemId& item : items)
        if (Result<> known = all.expect(item); !known)
            return known;
    return {};
}

void furnishDungeon(Workpiece& work, const Bench& bench, const Site& above, const NodeId& location,
                    const DungeonEntrance& entrance, const Map& map) {
    SiteDraft draft(work, bench, Site(bench.environment(), std::make_shared<const Terrain>(map), &above));
    draft.clearLocation(location);
    draft.putAll("dungeon",
                 planOf(location, entrance, above.definitions(), sceneOfMap(bench.environment(), above.map().id)));
}

/// A dungeon that has been opened keeps its ground, and all that was put in it or changed by hand.
void redig(Workpiece& work, const Bench& bench, const Site& above, const NodeId& location,
           const DungeonEntrance& entrance) {
    if (const NodePtr& record = bench.environment().find(dungeonMapOf(location)))
        readMap(*record).map([&](const Map& map) { furnishDungeon(work, bench, above, location, entrance, map); });
}

} // namespace

Result<> mayPlace(const Site& site, const SceneRules& rules, const Entity& entity, const NodeId& self) {
    if (!rules.mayBuild && (entity.construction || entity.furniture))
        return refuse(Text::tr("This scene's rules forbid building"));
    return site.allows(entity, self);
}

Result<Edit> placeEntities(const Bench& bench, const Site& site, const SceneRules& rules,
                           std::span<const Entity> entities) {
    Workpiece work(bench);
    SiteDraft draft(work, bench, site);
    Text refusal;
    for (const Entity& entity : entities)
        mayPlace(draft.site(), rules, entity)
            .map([&] { draft.put(idOnMap(site.map().id, bench.ids.next().text()), entity); })
            .or_else([&](const Text& reason) { refusal = reason; });
    if (draft.site().entities().size() == site.entities().size())
        work.fail(refusal);
    return work.finish(Text::tr("Place %1").arg(entities.empty() ? Text() : wordsFor(entities.front().name)));
}

Result<Edit> changeEntity(const Bench& bench, const Site& site, const SceneRules& rules, const NodeId& id,
                          Entity entity) {
    return mayPlace(site, rules, entity, id).and_then([&] {
        Workpiece work(bench);
        entity.location = {};
        SiteDraft(work, bench, site).put(id, entity);
        return work.finish(Text::tr("Change %1").arg(wordsFor(entity.name)));
    });
}

Result<Edit> putLocation(const Bench& bench, const Site& site, Location location, NodeId id) {
    if (const Result<> sound = checkLocation(site, location); !sound)
        return refuse(sound.error());
    Workpiece work(bench);
    SiteDraft draft(work, bench, site);
    const auto known = site.locations().find(id);
    if (known == site.locations().end()) {
        id = idOnMap(site.map().id, bench.ids.next().text());
    } else {
        const Location& old = known->second;
        // Whatever else is changed by hand should outlive a regeneration too.
        location.handmade = location.handmade || !old.handmade;
        if (!location.dungeon)
            draft.forgetDungeon(id);
        else if (old.dungeon && (old.dungeon->dangerRating != location.dungeon->dangerRating ||
                                 old.dungeon->dungeon != location.dungeon->dungeon))
            redig(work, bench, site, id, *location.dungeon);
    }
    Terrain levelled = site.terrain();
    levelFor(location, levelled);
    putTerrain(work, levelled, &site.terrain());
    draft.putLocation(id, location, levelled);
    return work.finish(
        (known == site.locations().end() ? Text::tr("Place %1") : Text::tr("Change %1")).arg(location.name));
}

Result<Edit> removeFromSite(const Bench& bench, const Site& site, const NodeId& id) {
    Workpiece work(bench);
    SiteDraft draft(work, bench, site);
    if (const auto place = site.locations().find(id); place != site.locations().end()) {
        draft.removeLocation(id);
        return work.finish(Text::tr("Remove %1").arg(place->second.name));
    }
    const Entity* entity = site.find(id);
    if (entity == nullptr)
        return refuse(Text::tr("Click something on the map first."));
    draft.remove(id);
    return work.finish(Text::tr("Remove %1").arg(wordsFor(entity->name)));
}

Result<Edit> markDiscovered(const Bench& bench, const std::map<NodeId, Location>& locations) {
    Workpiece work(bench);
    for (auto [id, location] : locations)
        if (location.archaeology && bench.environment().find(id)) {
            location.archaeology->discovered = true;
            putRecord(work, id, locationRecord, toJson(location).text);
        }
    return work.finish(Text::tr("Discover"));
}

Result<Edit> digDungeon(const Bench& bench, const Site& site, const NodeId& location) {
    const auto found = site.locations().find(location);
    const std::optional<DungeonEntrance> entrance =
        found != site.locations().end() ? found->second.dungeon : std::nullopt;
    if (!entrance)
        return refuse(Text::tr("That is no dungeon entrance. Choose a location that is one."));
    const Biome floor{.id = "dungeon",
                      .name = "Dungeon floor",
                      .colour = Colour::fromRgb(0x57534e),
                      .materials = {entrance->dungeon.material}};
    const Map map{.id = dungeonMapOf(location), .size = dungeonSize, .biomes = {floor}};
    if (const Result<> room = checkRoomFor(bench.environment(), map); !room)
        return refuse(room.error());
    Workpiece work(bench);
    putTerrain(work, Terrain(map));
    putScene(work, {.id = dungeonSceneOf(location),
                    .name = found->second.name,
                    .type = SceneType::Dungeon,
                    .map = map.id,
                    .exitTo = sceneOfMap(bench.environment(), site.map().id)});
    furnishDungeon(work, bench, site, location, *entrance, map);
    return work.finish(Text::tr("Open %1").arg(found->second.name));
}

} // namespace trunnion::site
