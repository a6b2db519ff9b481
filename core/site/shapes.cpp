#include "core/site/shapes.h"

#include "core/site/dice.h"

namespace trunnion::site {
namespace {

Coat coatOf(const Definitions& definitions, const ItemId& material, const MaterialOption* option) {
    const ItemData* item = definitions.item(material);
    if (item == nullptr)
        return {Piece().colour};
    return {item->tint, option != nullptr ? definitions.texture(option->texture) : nullptr,
            item->metallic ? item->metallic->reflectiveness : 0};
}

bool isCleared(const Site& site, Cell cell) {
    const auto holdsIt = [&](const auto& entry) {
        const Location& place = entry.second;
        return std::max(std::abs(place.cell.x - cell.x), std::abs(place.cell.y - cell.y)) <= place.radius() + 2;
    };
    return std::ranges::any_of(site.locations(), holdsIt) || site.anchors().isOccupied(berthOf(cell, Slot::Floor)) ||
           site.anchors().isOccupied(berthOf(cell, Slot::Object));
}

} // namespace

Millimetres metreOn(const Map& map) {
    return std::min(map.tileSize, 1000.0);
}

Vec3 placeOf(const Terrain& terrain, const Berth& berth) {
    const Vec2 point = terrain.map().toWorld(berth.anchor.position());
    const double up = storeyHeight * static_cast<double>(berth.level) / 2;
    return {point, terrain.footingAt(point).height + up * metreOn(terrain.map())};
}

Body bodyOf(const Site& site, const Entity& entity) {
    const Definitions& definitions = site.definitions();
    const Millimetres metre = metreOn(site.map());
    const Vec3 fillingTiles(site.map().tileSize, site.map().tileSize, metre);
    Body body{.pose = turnAbout({}, Degrees(entity.angle)), .scale = Vec3(metre)};
    Vec3 offset(0);
    if (const Recipe* recipe = site.recipeOf(entity); recipe != nullptr && entity.construction) {
        body.model = recipe->submodel ? nullptr : definitions.model(recipe->model);
        body.scale = fillingTiles;
        const std::vector<ItemId>& materials = entity.construction->materials;
        for (std::size_t i = 0; i < std::min(materials.size(), recipe->parts.size()); ++i)
            body.coats.push_back(coatOf(definitions, materials[i], recipe->parts[i].optionFor(materials[i])));
    } else if (entity.furniture) {
        body.model = definitions.model(entity.furniture->model);
        body.coats = {coatOf(definitions, entity.furniture->material, nullptr)};
    } else if (entity.actor) {
        body.model = definitions.model(entity.actor->model);
        offset = entity.actor->offset;
        if (!entity.actor->alive)
            body.pose = body.pose * turnAbout({Vec3(0), yAxis}, Degrees(85));
    } else if (const ItemData* item = entity.item ? definitions.item(entity.item->stack.item) : nullptr;
               item != nullptr && entity.item) {
        const EntityPrefab prefab = item->prefab.value_or(EntityPrefab());
        body.model = definitions.model(prefab.model);
        body.coats = {coatOf(definitions, item->id, nullptr)};
        offset = entity.item->offset + prefab.offset;
    }
    const Vec2 point = site.map().toWorld(entity.cell.centre() + Vec2(offset));
    body.pose.position = {point, site.terrain().footingAt(point).height + offset.z * site.map().tileSize};
    return body;
}

std::vector<Piece> piecesOf(const Model& model) {
    std::vector<Piece> pieces = model.pieces;
    for (Piece twin : model.pieces)
        if (twin.paired) {
            twin.at.x = -twin.at.x;
            twin.swing = -twin.swing;
            pieces.push_back(twin);
        }
    return pieces;
}

std::vector<Solid> solidsOf(const Body& body) {
    std::vector<Solid> solids;
    if (body.model == nullptr)
        return solids;
    for (const Piece& piece : piecesOf(*body.model)) {
        const Vec3 half = piece.size * body.scale / 2.0;
        solids.push_back({.frame = body.pose * Pose{piece.at * body.scale - zAxis * half.z},
                          .outline = {{-half.x, -half.y}, {half.x, -half.y}, {half.x, half.y}, {-half.x, half.y}},
                          .height = 2 * half.z});
    }
    return solids;
}

Obstacles obstaclesOf(const Site& site, Actors actors) {
    std::vector<Solid> solids;
    for (const auto& [id, entity] : site.entities()) {
        const bool bystander = actors == Actors::Still && entity->actor && entity->isLiving() && !entity->actor->player;
        if (bystander || site.isSolid(*entity))
            std::ranges::move(solidsOf(bodyOf(site, *entity)), std::back_inserter(solids));
    }
    return {std::move(solids), [site](const TileAt& at) { return trunkAt(site, {at.x, at.y}); }};
}

std::optional<EntityHit> pickEntity(const Site& site, const Ray& ray, Millimetres reach) {
    const Millimetres widestModel = 8 * site.map().tileSize;
    std::optional<EntityHit> nearest;
    for (const auto& [id, entity] : site.entities()) {
        if (ray.distanceTo(site.terrain().centreOf(tileOf(entity->cell))) > widestModel)
            continue;
        for (Solid& solid : solidsOf(bodyOf(site, *entity))) {
            // A coin would be too hard to aim at.
            solid.rounding = entity->item ? 0.15 * metreOn(site.map()) : 0;
            if (const auto hit = hitSolid(ray, solid); hit && hit->distance < (nearest ? nearest->distance : reach))
                nearest = {id, hit->distance};
        }
    }
    return nearest;
}

const PrototypeId* wildAt(const Site& site, Cell cell, Wildlife wildlife) {
    if (wildlife == Wildlife::Flora && site.isUprooted(cell))
        return nullptr;
    const Biome& biome = site.terrain().biome(tileOf(cell));
    double chance =
        Dice(Dice(static_cast<std::uint64_t>(cell.x) * 2 + slot(wildlife)).next() + static_cast<std::uint64_t>(cell.y))
            .share();
    for (const Occurrence& each : wildlife == Wildlife::Flora ? biome.flora : biome.fauna) {
        chance -= each.density;
        if (chance < 0)
            return site.terrain().passable(tileOf(cell)) && !isCleared(site, cell) ? &each.kind : nullptr;
    }
    return nullptr;
}

std::optional<Entity> wildEntityAt(const Site& site, Cell cell, Wildlife wildlife) {
    const PrototypeId* kind = wildAt(site, cell, wildlife);
    if (kind == nullptr)
        return std::nullopt;
    Entity entity = entityOf(site.definitions(), *kind);
    entity.cell = cell;
    entity.angle = (cell.x * 53 + cell.y * 97) % 360;
    return entity;
}

std::optional<Entity> pickWildPlant(const Site& site, const Ray& ray, Millimetres reach) {
    const Vec3 end = ray.at(reach);
    std::optional<Entity> nearest;
    forEachIn(site.map().tileAt(glm::min(ray.origin, end)) - 1, site.map().tileAt(glm::max(ray.origin, end)) + 1,
              [&](const TileAt& at) {
                  const std::optional<Entity> plant = wildEntityAt(site, {at.x, at.y}, Wildlife::Flora);
                  for (const Solid& solid : plant ? solidsOf(bodyOf(site, *plant)) : std::vector<Solid>())
                      if (const auto hit = hitSolid(ray, solid); hit && hit->distance < reach) {
                          reach = hit->distance;
                          nearest = plant;
                      }
              });
    return nearest;
}

std::optional<Solid> trunkAt(const Site& site, Cell cell) {
    const std::optional<Entity> plant = wildEntityAt(site, cell, Wildlife::Flora);
    if (!plant || !plant->furniture || plant->furniture->passable)
        return std::nullopt;
    const std::vector<Solid> solids = solidsOf(bodyOf(site, *plant));
    const auto lowest = std::ranges::min_element(solids, {}, [](const Solid& each) { return each.frame.position.z; });
    return lowest != solids.end() ? std::optional(*lowest) : std::nullopt;
}

} // namespace trunnion::site
