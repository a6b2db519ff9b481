#include "core/site/adventure.h"

#include "core/site/shapes.h"

namespace trunnion::site {
namespace {

constexpr double usualSpeed = 1.6;  ///< In metres a second.
constexpr double plainHardness = 3; ///< Of what is no metal.
constexpr double leastShock = 5;
constexpr double conductedShock = 50;

double most(const std::vector<const ItemData*>& items, double Metallic::*measure, double otherwise) {
    double found = 0;
    for (const ItemData* item : items)
        found = std::max(found, item->metallic ? *item->metallic.*measure : otherwise);
    return found;
}

} // namespace

NodeId playerOn(const Site& site) {
    for (const auto& [id, entity] : site.entities())
        if (entity->actor && entity->actor->player)
            return id;
    return {};
}

Adventure::Adventure(Site site, std::optional<Actor> player) : life_(std::move(site)), player_{.speed = usualSpeed} {
    const NodeId id = playerOn(life_.site());
    if (const Entity* own = life_.site().find(id))
        player_ = own->actor.value_or(player_);
    player_ = std::move(player).value_or(player_);
    life_.remove(id);
}

double Adventure::pace() {
    return player_.alive ? player_.speed / usualSpeed / (1 + inventory().load() / heavyLoad) : 0;
}

Text Adventure::advance(Seconds span, const Vec2& position) {
    position_ = life_.site().map().toTiles(position);
    life_.advance(span, cellAt(position_));
    for (const auto& [id, place] : life_.site().locations())
        if (place.archaeology && !place.archaeology->discovered &&
            glm::distance(place.cell.centre(), position_) <= place.archaeology->ancientFootprint + 1 &&
            discoveries_.emplace(id, place).second)
            return Text::tr("You have discovered %1, built by the %2.")
                .arg(place.name)
                .arg(place.archaeology->culture.name);
    return {};
}

Adventure::Chance Adventure::chanceAlong(const Ray& gaze) {
    const std::optional<EntityHit> hit = pickEntity(life_.site(), gaze, reach);
    const std::optional<Entity> plant = pickWildPlant(life_.site(), gaze, hit ? hit->distance : reach);
    if (!hit && !plant)
        return {};
    const Entity& entity = plant ? *plant : *life_.site().find(hit->id);
    const std::vector<const ItemData*> held = inventory().equipped();
    const std::vector<const ItemData*> materials = materialsOf(entity, life_.site().definitions());
    const bool flame =
        std::ranges::any_of(held, [](const ItemData* item) { return item->equippable && item->equippable->burning; });
    Deed deed = Deed::None;
    if (flame && std::ranges::any_of(materials, [](const ItemData* item) {
            return item->flammable && item->flammable->flammability > 0;
        }))
        deed = Deed::Ignite;
    else if (entity.item)
        deed = Deed::PickUp;
    else if (entity.furniture && entity.furniture->interactable)
        deed = Deed::Interact;
    else if (entity.construction &&
             most(held, &Metallic::hardness, 0) > most(materials, &Metallic::hardness, plainHardness))
        deed = Deed::Break;
    return {deed, plant ? NodeId() : hit->id, entity};
}

Text Adventure::offer(const Ray& gaze) {
    static const std::array<Text, 5> words{Text(), Text::tr("Set fire to %1"), Text::tr("Pick up %1"),
                                           Text::tr("Use %1"), Text::tr("Break %1")};
    const Chance chance = chanceAlong(gaze);
    return chance.deed == Deed::None ? Text() : words[slot(chance.deed)].arg(wordsFor(chance.entity.name));
}

Outcome Adventure::use(const Ray& gaze) {
    auto [deed, id, entity] = chanceAlong(gaze);
    if (!id && deed != Deed::None && deed != Deed::Interact)
        id = life_.adopt(entity);
    if (deed == Deed::Ignite)
        life_.ignite(id);
    if (deed == Deed::Break)
        life_.remove(id);
    if (deed == Deed::Interact && entity.furniture)
        return interact(*entity.furniture);
    if (deed != Deed::PickUp || !entity.item)
        return {};
    const Text message = take(entity.item->stack);
    if (entity.item->stack.count == 0)
        life_.remove(id);
    else
        life_.site().put(id, std::make_shared<const Entity>(entity));
    return {message};
}

Text Adventure::take(Stack& stack) {
    stack.count = inventory().stow(stack);
    return stack.count > 0 ? Text::tr("You have no room for more of %1. Drop something first.")
                                 .arg(wordsFor(life_.site().definitions().nameOfItem(stack.item)))
                           : Text();
}

Outcome Adventure::interact(const Furniture& furniture) {
    switch (furniture.interaction) {
    case Interaction::Say:
        return {Text::verbatim(furniture.subject)};
    case Interaction::Give: {
        Stack gift{ItemId(furniture.subject)};
        return {take(gift)};
    }
    case Interaction::Rest:
        player_.nourishment = 100;
        return {Text::tr("You feel rested.")};
    case Interaction::Shock:
        player_.nourishment =
            std::max(0.0, player_.nourishment - leastShock -
                              conductedShock * most(inventory().equipped(), &Metallic::conductiveness, 0));
        return {Text::tr("You get a shock. Metal that you hold or wear makes it worse.")};
    case Interaction::Travel:
        break;
    }
    return {.destination = NodeId(furniture.subject)};
}

Result<> Adventure::drop(std::size_t index) {
    return inventory().takeOut(index).map([&](const Stack& stack) {
        life_.add(snapped(life_.site(), lyingItem(life_.site().definitions(), stack), position_));
    });
}

} // namespace trunnion::site
