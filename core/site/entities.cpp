#include "core/site/entities.h"

namespace trunnion::site {

static std::vector<ChoiceName> namesOf(Interaction /*tag*/) {
    return {{"say", Text::tr("Says words")},
            {"give", Text::tr("Gives an item")},
            {"rest", Text::tr("Restores")},
            {"shock", Text::tr("Gives a shock")},
            {"travel", Text::tr("Leads elsewhere")}};
}

std::vector<ChoiceName> namesOf(BuildingType /*tag*/) {
    return {{"shed", Text::tr("Shed")},         {"dwelling", Text::tr("Dwelling")}, {"shop", Text::tr("Shop")},
            {"workshop", Text::tr("Workshop")}, {"tavern", Text::tr("Tavern")},     {"hall", Text::tr("Hall")}};
}

static Fields fieldsOf(Animation& animation) {
    return {field("swing", Text::tr("Swing (°)"), animation.swing, 0, 90),
            field("rate", Text::tr("Rate"), animation.rate, 0, 20)};
}

static Fields fieldsOf(AnimationSet& set) {
    return {field("idle", Text::tr("Idle"), set.idle), field("walk", Text::tr("Walking"), set.walk)};
}

static Fields fieldsOf(Actor& actor) {
    return {field("alive", Text::tr("Alive"), actor.alive),
            field("player", Text::tr("The player"), actor.player),
            field("model", Text::tr("Model"), actor.model),
            field("offset", Text::tr("Offset"), actor.offset, -0.5, 0.5),
            field("speed", Text::tr("Speed (m/s)"), actor.speed, 0, 20),
            field("range", Text::tr("Range"), actor.range, 0, 100),
            field("nourishment", Text::tr("Nourishment"), actor.nourishment, 0, 100),
            field("animations", Text::tr("Animations"), actor.animations),
            listField("limbs", Text::tr("Limbs"), actor.limbs, 16),
            listField("carries", Text::tr("Carries"), actor.carries, 9)};
}

static Fields fieldsOf(Construction& built) {
    return {field("recipe", Text::tr("Recipe"), built.recipe),
            listField("materials", Text::tr("Materials"), built.materials, 16),
            field("instance", Text::tr("Placed submodel"), built.instance)};
}

static Fields fieldsOf(Furniture& furniture) {
    return {field("model", Text::tr("Model"), furniture.model),
            field("material", Text::tr("Material"), furniture.material),
            field("makes", Text::tr("Makes a"), furniture.makes),
            field("passable", Text::tr("Passable"), furniture.passable),
            field("interactable", Text::tr("Can be used"), furniture.interactable),
            field("interaction", Text::tr("When used"), furniture.interaction),
            field("subject", Text::tr("Subject"), furniture.subject),
            listField("footprint", Text::tr("Footprint"), furniture.footprint, 64)};
}

static Fields fieldsOf(ItemEntity& lying) {
    return {field("stack", Text::tr("Stack"), lying.stack),
            field("offset", Text::tr("Offset"), lying.offset, -0.5, 0.5)};
}

Fields fieldsOf(Entity& entity) {
    return {field("name", Text::tr("Name"), entity.name),
            field("cell", Text::tr("Tile"), entity.cell),
            field("angle", Text::tr("Angle"), entity.angle, 0, 360),
            field("location", Text::tr("Location"), entity.location),
            optionalField("actor", Text::tr("Actor"), entity.actor),
            optionalField("construction", Text::tr("Construction"), entity.construction),
            optionalField("furniture", Text::tr("Furniture"), entity.furniture),
            optionalField("item", Text::tr("Item"), entity.item)};
}

Fields fieldsOf(Prototype& prototype) {
    Fields fields = fieldsOf(prototype.entity);
    std::erase_if(
        fields, [](const Field& each) { return each.key == "cell" || each.key == "angle" || each.key == "location"; });
    fields.insert(fields.begin(), idField(prototype.id));
    return fields;
}

std::vector<Cell> Entity::occupiedTiles() const {
    std::vector<Cell> tiles;
    if (!furniture)
        return tiles;
    for (const Cell& step : furniture->footprint)
        tiles.push_back(cell + step.turned(angle));
    return tiles;
}

} // namespace trunnion::site
