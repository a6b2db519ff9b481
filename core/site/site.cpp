#include "core/site/site.h"

#include "core/model/scene_properties.h"
#include "core/site/shapes.h"
#include "core/world/records.h"

namespace trunnion::site {
namespace {

/// The upright share of the normal of ground that counts as level: about 15°.
constexpr double levelEnough = 0.966;
constexpr double deepestFord = 0.5; ///< In a model's metres.

} // namespace

Site::Site(const Environment& environment, TerrainPtr terrain, const Site* earlier)
    : terrain_(std::move(terrain)), definitionsRecord_(environment.find(definitionsId())) {
    if (earlier != nullptr && earlier->definitionsRecord_ == definitionsRecord_ && earlier->faults_.empty()) {
        definitions_ = earlier->definitions_;
    } else {
        const Result<Definitions> all = definitionsOf(environment);
        if (!all)
            faults_.push_back(all.error());
        definitions_ = std::make_shared<const Definitions>(all.value_or(builtInDefinitions()));
    }
    for (const auto& [sequence, record] : environment.childrenOf(settingsId()))
        if (record->kind == NodeKind::Record && mapOfId(record->id) == map().id)
            readRecord(record, earlier);
}

void Site::readRecord(const NodePtr& record, const Site* earlier) {
    const auto report = [&](const Text& cause) { faults_.push_back(unreadable(*record, cause)); };
    const auto keep = [&](const EntityPtr& entity) { put(record->id, read_[record] = entity); };
    if (earlier != nullptr && earlier->read_.contains(record))
        keep(earlier->read_.at(record));
    else if (record->type.text() == entityRecord)
        fromJson<Entity>(record->get(property::data))
            .map([&](Entity entity) { keep(std::make_shared<const Entity>(std::move(entity))); })
            .or_else(report);
    else if (record->type.text() == locationRecord)
        fromJson<Location>(record->get(property::data))
            .map([&](const Location& location) { locations_[record->id] = location; })
            .or_else(report);
}

const Entity* Site::find(const NodeId& id) const {
    const auto found = entities_.find(id);
    return found == entities_.end() ? nullptr : found->second.get();
}

const Recipe* Site::recipeOf(const Entity& entity) const {
    return entity.construction ? definitions_->recipe(entity.construction->recipe) : nullptr;
}

const Recipe* Site::recipeAt(const Berth& berth) const {
    const Entity* entity = find(anchors_.occupant(berth));
    return entity != nullptr ? recipeOf(*entity) : nullptr;
}

std::vector<Berth> Site::berthsOf(const Entity& entity) const {
    std::vector<Berth> berths;
    if (const Recipe* recipe = recipeOf(entity))
        for (const Slot slot : recipe->slotsAt(entity.angle))
            berths.push_back(berthOf(entity.cell, slot));
    for (const Cell& cell : entity.occupiedTiles())
        berths.push_back(berthOf(cell, Slot::Object));
    return berths;
}

bool Site::meets(Requirement requirement, const Berth& berth) const {
    const std::vector<Cell> cells = berth.anchor.cells();
    const auto has = [&](Cell cell, Slot slot) { return anchors_.isOccupied(berthOf(cell, slot)); };
    return std::ranges::any_of(cells, [&](Cell cell) {
        switch (requirement) {
        case Requirement::DryLand:
            return !terrain_->tile(tileOf(cell)).wet();
        case Requirement::LevelGround:
            return terrain_->normal(tileOf(cell)).z >= levelEnough;
        case Requirement::OnFloor:
            return has(cell, Slot::Floor);
        case Requirement::Outdoors:
            return !has(cell, Slot::Ceiling);
        case Requirement::Supported:
            break;
        }
        static constexpr std::array props{Slot::WallN,  Slot::WallE,  Slot::WallS,  Slot::WallW,
                                          Slot::PostNE, Slot::PostSE, Slot::PostSW, Slot::PostNW};
        return std::ranges::any_of(props, [&](Slot slot) { return has(cell, slot); }) ||
               std::ranges::any_of(compass, [&](Cell step) { return has(cell + step, Slot::Ceiling); });
    });
}

Result<> Site::allows(const Entity& entity, const NodeId& self) const {
    if (Result<> sound = definitions_->check(entity); !sound)
        return sound;
    const auto onMap = [&](Cell cell) { return map().contains(tileOf(cell)); };
    if (!onMap(entity.cell) || !std::ranges::all_of(entity.occupiedTiles(), onMap))
        return refuse(Text::tr("That is off the map"));
    if (const Entity* other = find(inTheWayOf(entity, self)))
        return refuse(Text::tr("Taken by %1").arg(wordsFor(other->name)));
    if (entity.actor && !passable(entity.cell))
        return refuse(Text::tr("Nobody can stand there"));
    const Recipe* recipe = recipeOf(entity);
    if (recipe == nullptr)
        return {};
    if (std::ranges::count(recipe->angles(), entity.angle) == 0)
        return refuse(Text::tr("%1 cannot be turned by %2°").arg(wordsFor(recipe->name)).arg(entity.angle));
    for (const PlacementRule& rule : recipe->rules)
        if (!meets(rule.requirement, berthsOf(entity).front()))
            return refuse(rule.description.empty() ? namesOf(rule.requirement)[slot(rule.requirement)].label
                                                   : Text::verbatim(rule.description));
    return {};
}

bool Site::isSolid(const Entity& entity) const {
    const Recipe* recipe = recipeOf(entity);
    return (recipe != nullptr && !recipe->passable) || (entity.furniture && !entity.furniture->passable);
}

NodeId Site::inTheWayOf(const Entity& entity, const NodeId& self) const {
    NodeIds holders;
    for (const Berth& berth : berthsOf(entity)) {
        holders.push_back(anchors_.occupant(berth));
        if (isSolid(entity))
            holders.push_back(actors_.occupant(berth));
    }
    if (entity.isLiving())
        holders.push_back(actorOn(entity.cell));
    const auto other = std::ranges::find_if(holders, [&](const NodeId& id) { return id && id != self; });
    return other != holders.end() ? *other : NodeId();
}

bool Site::blocked(const Berth& berth) const {
    const Entity* entity = find(anchors_.occupant(berth));
    return entity != nullptr && isSolid(*entity);
}

bool Site::isDeep(Cell cell) const {
    const Tile& tile = terrain_->tile(tileOf(cell));
    return (tile.water - tile.ground) * map().heightStep > deepestFord * metreOn(map());
}

bool Site::passable(Cell cell) const {
    const TileAt at = tileOf(cell);
    const bool ford = map().contains(at) && terrain_->tile(at).wet() && !isDeep(cell);
    return (ford || terrain_->passable(at)) && !blocked(berthOf(cell, Slot::Object)) && !trunkAt(*this, cell);
}

bool Site::canStep(Cell from, Cell by) const {
    return passable(from + by) && !blocked({Anchor::of(from, by)});
}

void Site::put(const NodeId& id, EntityPtr entity) {
    remove(id);
    for (const Berth& berth : berthsOf(*entity))
        anchors_.occupy(berth, id);
    if (entity->isLiving())
        actors_.occupy({Anchor::of(entity->cell)}, id);
    entities_[id] = std::move(entity);
}

void Site::remove(const NodeId& id) {
    const Entity* entity = find(id);
    if (entity == nullptr)
        return;
    for (const Berth& berth : berthsOf(*entity))
        if (anchors_.occupant(berth) == id)
            anchors_.release(berth);
    if (actorOn(entity->cell) == id)
        actors_.release({Anchor::of(entity->cell)});
    entities_.erase(id);
}

Entity constructionOf(const Definitions& definitions, const RecipeId& recipe, std::span<const ItemId> liked) {
    const Recipe* found = definitions.recipe(recipe);
    if (found == nullptr)
        return {};
    return {.name = found->name, .construction = Construction{found->id, definitions.materialsFor(*found, liked)}};
}

Entity entityOf(const Definitions& definitions, const PrototypeId& prototype) {
    const Prototype* found = definitions.entity(prototype);
    return found != nullptr ? found->entity : Entity();
}

Entity lyingItem(const Definitions& definitions, const Stack& stack) {
    return {.name = definitions.nameOfItem(stack.item), .item = ItemEntity{stack}};
}

Entity snapped(const Site& site, Entity entity, const Vec2& position) {
    entity.cell = cellAt(position);
    if (entity.item)
        entity.item->offset = Vec3(glm::round((position - entity.cell.centre()) * 20.0) / 20.0, 0);
    if (const Recipe* recipe = site.recipeOf(entity)) {
        const auto distanceAt = [&](double angle) {
            return glm::distance(berthOf(entity.cell, recipe->slotsAt(angle).front()).anchor.position(), position);
        };
        for (const double angle : recipe->angles())
            if (distanceAt(angle) < distanceAt(entity.angle))
                entity.angle = angle;
    }
    return entity;
}

} // namespace trunnion::site
