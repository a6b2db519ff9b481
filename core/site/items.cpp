#include "core/site/items.h"

namespace trunnion::site {

std::vector<ChoiceName> namesOf(LimbType /*tag*/) {
    return {
        {"head", Text::tr("Head")}, {"torso", Text::tr("Torso")}, {"hand", Text::tr("Hand")}, {"leg", Text::tr("Leg")}};
}

std::vector<ChoiceName> namesOf(LimbSlot /*tag*/) {
    return {{"head", Text::tr("Head")},
            {"body", Text::tr("Body")},
            {"back", Text::tr("Back")},
            {"left_hand", Text::tr("Left hand")},
            {"right_hand", Text::tr("Right hand")},
            {"feet", Text::tr("Feet")}};
}

static Field uidField(ComponentUid& uid) {
    return field("uid", Text::tr("Shared as (UID)"), uid);
}

static Fields fieldsOf(Consumable& use) {
    return {field("percentage_based", Text::tr("By percentage"), use.percentageBased),
            field("amount", Text::tr("Amount a use"), use.amount, 1, 100), uidField(use.uid)};
}

static Fields fieldsOf(Flammable& fuel) {
    return {field("flammability", Text::tr("Flammability"), fuel.flammability, 0, 1), uidField(fuel.uid)};
}

static Fields fieldsOf(Metallic& metal) {
    return {field("reflectiveness", Text::tr("Shine"), metal.reflectiveness, 0, 1),
            field("melting_point", Text::tr("Melts at (°C)"), metal.meltingPoint, -273, 5000),
            field("hardness", Text::tr("Hardness"), metal.hardness, 0, 10),
            field("conductiveness", Text::tr("Conducts"), metal.conductiveness, 0, 1),
            field("corrosion_resistance", Text::tr("Resists rust"), metal.corrosionResistance, 0, 1),
            uidField(metal.uid)};
}

static Fields fieldsOf(Nutritional& food) {
    return {field("nourishment", Text::tr("Nourishment"), food.nourishment, -100, 100), uidField(food.uid)};
}

static Fields fieldsOf(Weight& weight) {
    return {field("grams", Text::tr("Grams"), weight.grams, 1, 1e5), uidField(weight.uid)};
}

static Fields fieldsOf(Stackable& stack) {
    return {field("max_stack", Text::tr("Largest stack"), stack.maxStack, 1, 9999), uidField(stack.uid)};
}

static Fields fieldsOf(Equippable& gear) {
    return {listField("needed_limbs", Text::tr("Needs limbs"), gear.neededLimbs, 16),
            listField("occupied_slots", Text::tr("Takes up"), gear.occupiedSlots, 16),
            field("burning", Text::tr("Burning"), gear.burning), uidField(gear.uid)};
}

static Fields fieldsOf(ObjectiveValue& value) {
    return {field("base_value", Text::tr("Base value"), value.baseValue, 0), uidField(value.uid)};
}

static Fields fieldsOf(EntityPrefab& prefab) {
    return {field("model", Text::tr("Model"), prefab.model), field("offset", Text::tr("Offset"), prefab.offset, -5, 5),
            uidField(prefab.uid)};
}

Fields fieldsOf(ItemData& item) {
    return {idField(item.id),
            field("name", Text::tr("Name"), item.name),
            field("tint", Text::tr("Tint"), item.tint),
            optionalField("weight", Text::tr("Weight"), item.weight),
            optionalField("value", Text::tr("Value"), item.value),
            optionalField("stackable", Text::tr("Stackable"), item.stackable),
            optionalField("metallic", Text::tr("Metallic"), item.metallic),
            optionalField("flammable", Text::tr("Flammable"), item.flammable),
            optionalField("consumable", Text::tr("Consumable"), item.consumable),
            optionalField("nutritional", Text::tr("Nutritional"), item.nutritional),
            optionalField("equippable", Text::tr("Equippable"), item.equippable),
            optionalField("prefab", Text::tr("Own model"), item.prefab)};
}

Fields fieldsOf(Stack& stack) {
    return {field("item", Text::tr("Item"), stack.item), field("count", Text::tr("Count"), stack.count, 1, 9999),
            field("condition", Text::tr("Condition (%)"), stack.condition, 0, 100),
            field("equipped", Text::tr("Equipped"), stack.equipped)};
}

bool fallsUnder(const ItemId& id, const ItemId& prefix) {
    return id == prefix || (id.text().starts_with(prefix.text()) && id.text()[prefix.text().size()] == '.');
}

} // namespace trunnion::site
