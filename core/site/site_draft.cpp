#include "core/site/site_draft.h"

#include "core/model/node_properties.h"
#include "core/model/scene_properties.h"
#include "core/site/plans.h"
#include "core/site/shapes.h"
#include "core/world/world_edits.h"

#include <ranges>

namespace trunnion::site {

void SiteDraft::put(const NodeId& id, Entity entity) {
    remove(id);
    if (const Recipe* recipe = site_.recipeOf(entity); recipe != nullptr && entity.construction && recipe->submodel) {
        Node instance{.kind = NodeKind::Instance, .submodel = recipe->submodel};
        const NodePtr& submodel = bench_.environment().find(instance.submodel);
        if (!submodel || submodel->kind != NodeKind::Submodel || !bench_.scope.empty()) {
            work_.fail(Text::tr("The submodel of %1 cannot be placed here. Choose another recipe.")
                           .arg(wordsFor(recipe->name)));
            return;
        }
        Box bounds;
        for (const PlacedPart& part : bench_.document.expanded(std::make_shared<const Node>(instance)))
            bounds.add(part.exactBounds());
        const Vec3 foot = bounds.empty() ? Vec3(0) : Vec3(Vec2(bounds.centre()), bounds.min.z);
        instance.pose = bodyOf(site_, entity).pose * Pose{-foot};
        instance.properties.set(property::grounded, true);
        instance.properties.set(property::inScene, sceneOfMap(bench_.environment(), site_.map().id));
        entity.construction->instance = work_.add(std::move(instance));
    }
    putRecord(work_, id, entityRecord, toJson(entity).text);
    site_.put(id, std::make_shared<const Entity>(std::move(entity)));
}

void SiteDraft::remove(const NodeId& id) {
    const Entity* entity = site_.find(id);
    if (entity == nullptr)
        return;
    const Node* placed = entity->construction ? work_.draft().find(entity->construction->instance) : nullptr;
    if (placed != nullptr && placed->kind == NodeKind::Instance)
        work_.remove(NodeIds{placed->id});
    work_.draft().remove(id);
    site_.remove(id);
}

void SiteDraft::putAll(const std::string& stem, std::vector<Entity> entities) {
    int number = 0;
    for (Entity& entity : entities) {
        if (!site_.map().contains(tileOf(entity.cell)) || site_.inTheWayOf(entity))
            continue;
        NodeId id;
        while (!id || work_.draft().find(id) != nullptr)
            id = idOnMap(site_.map().id, stem + '.' + std::to_string(++number));
        put(id, std::move(entity));
    }
}

void SiteDraft::putLocation(const NodeId& id, const Location& location, const Terrain& terrain) {
    clearLocation(id);
    site_.setTerrain(std::make_shared<const Terrain>(terrain));
    putRecord(work_, id, locationRecord, toJson(location).text);
    putAll(id.text().substr(0, id.text().find('@')),
           planOf(id, location, site_.definitions(), terrain.biome(tileOf(location.cell)).materials));
}

void SiteDraft::removeLocation(const NodeId& id) {
    clearLocation(id);
    forgetDungeon(id);
    work_.draft().remove(id);
}

void SiteDraft::clearLocation(const NodeId& id) {
    NodeIds members;
    for (const auto& [member, entity] : site_.entities())
        if (entity->location == id)
            members.push_back(member);
    for (const NodeId& member : members)
        remove(member);
}

void SiteDraft::forgetDungeon(const NodeId& location) {
    if (bench_.environment().find(dungeonMapOf(location)))
        dropScene(work_, bench_, dungeonSceneOf(location), dungeonMapOf(location));
}

void levelFor(const Location& location, Terrain& terrain) {
    constexpr int verge = 6;
    const TileAt middle = tileOf(location.cell);
    const int flat = location.radius() + 1;
    const Tile& centre = terrain.tile(middle);
    const double level = centre.wet() ? centre.water + 1 : centre.ground;
    forEachIn(middle - flat - verge, middle + flat + verge, [&](const TileAt& at) {
        const double beyond = glm::length(glm::max(glm::abs(Vec2(at - middle)) - static_cast<double>(flat), 0.0));
        if (!terrain.map().contains(at) || (beyond > 0 && terrain.tile(at).wet()))
            return;
        Tile tile = terrain.tile(at);
        tile.ground = static_cast<HeightLevel>(
            std::lround(std::lerp(level, tile.ground, glm::smoothstep(0.0, 1.0, beyond / verge))));
        if (tile.water > tile.ground)
            tile.water = 0;
        if (tile != terrain.tile(at))
            terrain.edit(at) = tile;
    });
}

bool dungeonHasHandwork(const Environment& environment, const NodeId& location) {
    const NodeId map = dungeonMapOf(location);
    if (!environment.find(map))
        return false;
    const auto isHandwork = [&](const NodePtr& record) {
        return mapOfId(record->id) == map &&
               (record->type.text() != entityRecord ||
                fromJson<Entity>(record->get(property::data)).value_or(Entity()).location != location);
    };
    const auto isKeptThere = [&](const NodeId& id) {
        return environment.at(id).get(property::inScene) == dungeonSceneOf(location);
    };
    return std::ranges::any_of(environment.childrenOf(settingsId()) | std::views::values, isHandwork) ||
           std::ranges::any_of(keptToScenes(environment), isKeptThere);
}

} // namespace trunnion::site
