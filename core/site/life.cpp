#include "core/site/life.h"

#include "core/site/shapes.h"

#include <numbers>

namespace trunnion::site {
namespace {

/// Per cent a second, for a metal with no resistance that lies in water.
constexpr double fastestRust = 1;
constexpr Seconds sparkingTime{1};
constexpr Degrees wideOpen{90};
constexpr Seconds openingTime{0.3};

double flammabilityOf(const Entity& entity, const Definitions& definitions) {
    double most = 0;
    for (const ItemData* item : materialsOf(entity, definitions))
        most = std::max(most, item->flammable ? item->flammable->flammability : 0);
    return most;
}

double tilesBetween(Cell a, Cell b) {
    return glm::distance(a.centre(), b.centre());
}

} // namespace

std::vector<const ItemData*> materialsOf(const Entity& entity, const Definitions& definitions) {
    std::vector<const ItemData*> items;
    if (entity.construction)
        for (const ItemId& material : entity.construction->materials)
            items.push_back(definitions.item(material));
    if (entity.furniture)
        items.push_back(definitions.item(entity.furniture->material));
    if (entity.item)
        items.push_back(definitions.item(entity.item->stack.item));
    std::erase(items, nullptr);
    return items;
}

void Life::advance(Seconds span, Cell player) {
    time_ += span;
    player_ = player;
    wakeFauna(player);
    std::vector<std::pair<NodeId, Entity>> near;
    for (const auto& [id, entity] : site_.entities())
        if ((entity->actor || entity->item) && tilesBetween(entity->cell, player) <= wakingRange)
            near.emplace_back(id, *entity);
    std::vector<Cell> visited{player};
    for (auto& [id, entity] : near) {
        if (entity.actor && entity.actor->alive) {
            visited.push_back(entity.cell);
            wander(entity, *entity.actor, wanderers_.try_emplace(id, Wanderer{entity.cell}).first->second, span);
            site_.put(id, std::make_shared<const Entity>(std::move(entity)));
        } else {
            corrode(id, std::move(entity), span);
        }
    }
    workDoors(visited, span);
    burn(span);
}

void Life::workDoors(const std::vector<Cell>& visited, Seconds span) {
    std::set<NodeId> wanted;
    for (const Cell& cell : visited)
        for (const Cell& side : compass)
            if (const Berth border{Anchor::of(cell, side)};
                site_.recipeAt(border) != nullptr && site_.recipeAt(border)->passable)
                ajar_.try_emplace(*wanted.insert(site_.anchors().occupant(border)).first);
    const Degrees stride = wideOpen * (span / openingTime);
    for (auto& [door, angle] : ajar_)
        angle = std::clamp(wanted.contains(door) ? angle + stride : angle - stride, Degrees(0), wideOpen);
}

void Life::wakeFauna(Cell player) {
    if (wokenAbout_ && tilesBetween(*wokenAbout_, player) < wakingRange / 4.0)
        return;
    wokenAbout_ = player;
    forEachIn(tileOf(player) - 2 * wakingRange, tileOf(player) + 2 * wakingRange, [&](const TileAt& at) {
        const Cell cell{at.x, at.y};
        if (const PrototypeId* kind = wildAt(site_, cell, Wildlife::Fauna);
            kind != nullptr && woken_.insert(cell).second) {
            Entity animal = entityOf(site_.definitions(), *kind);
            animal.cell = cell;
            if (!site_.inTheWayOf(animal))
                add(std::move(animal));
        }
    });
}

void Life::wander(Entity& entity, Actor& actor, Wanderer& wanderer, Seconds span) {
    if (wanderer.walking) {
        // Its tile is the one that it is going to, so it walks its offset away.
        const double stride = actor.speed * span.value * metreOn(site_.map()) / site_.map().tileSize;
        const double left = glm::length(actor.offset);
        wanderer.walking = left > stride;
        actor.offset *= wanderer.walking ? 1 - stride / left : 0;
        return;
    }
    wanderer.rest -= span;
    if (wanderer.rest > Seconds(0) || actor.speed == 0)
        return;
    const int ahead = static_cast<int>(std::lround(4 - entity.angle / 90));
    const int side = (dice_.share() < 0.6 ? ahead : dice_.between(0, 3)) % 4;
    const Cell step = compass[slot(side)];
    const Cell next = entity.cell + step;
    if (!site_.canStep(entity.cell, step) || site_.actorOn(next) || next == player_ ||
        tilesBetween(next, wanderer.home) > actor.range)
        return;
    entity.cell = next;
    entity.angle = (4 - side) % 4 * 90;
    actor.offset -= Vec3(step.centre(), 0);
    wanderer.walking = true;
    wanderer.rest = Seconds(dice_.share() < 0.25 ? 3 * dice_.share() : 0);
}

Degrees Life::swingOf(const NodeId& id) const {
    if (const auto door = ajar_.find(id); door != ajar_.end())
        return door->second;
    const Entity* entity = site_.find(id);
    const auto wanderer = wanderers_.find(id);
    if (entity == nullptr || !entity->actor || wanderer == wanderers_.end())
        return Degrees(0);
    const Animation& animation =
        wanderer->second.walking ? entity->actor->animations.walk : entity->actor->animations.idle;
    return Degrees(animation.swing * std::sin(2 * std::numbers::pi * animation.rate * time_.value));
}

void Life::corrode(const NodeId& id, Entity entity, Seconds span) {
    if (!entity.item || site_.anchors().isOccupied(berthOf(entity.cell, Slot::Ceiling)))
        return;
    const ItemData* item = site_.definitions().item(entity.item->stack.item);
    if (item == nullptr || !item->metallic)
        return;
    const Tile& tile = site_.terrain().tile(tileOf(entity.cell));
    const double damp = tile.wet() ? 1 : tile.humidity / 1000.0;
    double& condition = entity.item->stack.condition;
    condition = std::max(0.0, condition - fastestRust * damp * (1 - item->metallic->corrosionResistance) * span.value);
    site_.put(id, std::make_shared<const Entity>(std::move(entity)));
}

bool Life::ignite(const NodeId& id) {
    const Entity* entity = site_.find(id);
    const bool burns = entity != nullptr && flammabilityOf(*entity, site_.definitions()) > 0;
    if (burns)
        fires_.try_emplace(id, 0);
    return burns;
}

void Life::burn(Seconds span) {
    for (const auto& [id, before] : std::map(fires_)) {
        const Entity* fire = site_.find(id);
        if (fire == nullptr)
            continue;
        const Seconds after = fires_[id] = before + span;
        if (before < sparkingTime && after >= sparkingTime)
            spreadFrom(Entity(*fire));
        if (after >= burningTime)
            remove(id);
    }
}

void Life::spreadFrom(const Entity& fire) {
    const auto catches = [&](const Entity& entity) {
        const double reach = farthestSpark * flammabilityOf(entity, site_.definitions());
        return reach > 0 && tilesBetween(entity.cell, fire.cell) <= reach;
    };
    // Far from the player a wood keeps still, as actors do, or one torch would burn the whole map.
    constexpr auto around = static_cast<int>(farthestSpark);
    if (tilesBetween(fire.cell, player_) <= wakingRange)
        forEachIn(tileOf(fire.cell) - around, tileOf(fire.cell) + around, [&](const TileAt& at) {
            if (const auto plant = wildEntityAt(site_, {at.x, at.y}, Wildlife::Flora); plant && catches(*plant))
                adopt(*plant);
        });
    NodeIds melted;
    for (const auto& [id, entity] : site_.entities()) {
        const double distance = tilesBetween(entity->cell, fire.cell);
        if (distance > farthestSpark)
            continue;
        if (catches(*entity))
            ignite(id);
        const auto melts = [](const ItemData* item) {
            return item->metallic && item->metallic->meltingPoint < flameTemperature;
        };
        if (distance <= 1 && std::ranges::any_of(materialsOf(*entity, site_.definitions()), melts))
            melted.push_back(id);
    }
    for (const NodeId& id : melted)
        remove(id);
}

NodeId Life::add(Entity entity) {
    NodeId id("life." + std::to_string(++added_));
    site_.put(id, std::make_shared<const Entity>(std::move(entity)));
    return id;
}

NodeId Life::adopt(Entity plant) {
    site_.uproot(plant.cell);
    return add(std::move(plant));
}

void Life::remove(const NodeId& id) {
    const Entity* entity = site_.find(id);
    cleared_ = cleared_ || (entity != nullptr && (entity->construction || entity->furniture));
    fires_.erase(id);
    site_.remove(id);
}

} // namespace trunnion::site
