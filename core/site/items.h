#pragma once

#include "core/records/fields.h"

#include <tuple>

namespace trunnion::site {

enum class LimbType { Head, Torso, Hand, Leg };
std::vector<ChoiceName> namesOf(LimbType);

enum class LimbSlot { Head, Body, Back, LeftHand, RightHand, Feet };
std::vector<ChoiceName> namesOf(LimbSlot);

/// Items whose components of one kind have the same UID share that component. Empty shares nothing.
using ComponentUid = std::string;

struct Consumable {
    bool percentageBased = false;
    double amount = 1; ///< Of one use: per cent of one item, or else a number of items.
    ComponentUid uid;
    bool operator==(const Consumable&) const = default;
};

struct Flammable {
    double flammability = 0.5; ///< From 0 to 1. The higher, the farther from a fire it catches.
    ComponentUid uid;
    bool operator==(const Flammable&) const = default;
};

struct Metallic {
    double reflectiveness = 0.6;
    double meltingPoint = 1500;  ///< In °C.
    double hardness = 4;         ///< On Mohs' scale.
    double conductiveness = 0.2; ///< As a share of copper's.
    double corrosionResistance = 0.5;
    ComponentUid uid;
    bool operator==(const Metallic&) const = default;
};

struct Nutritional {
    double nourishment = 10; ///< Of a whole item, in per cent of an actor's fill.
    ComponentUid uid;
    bool operator==(const Nutritional&) const = default;
};

struct Weight {
    double grams = 1000; ///< Of one item. A piece of material is one litre, so this is also its density in g/l.
    ComponentUid uid;
    bool operator==(const Weight&) const = default;
};

struct Stackable {
    int maxStack = 10;
    ComponentUid uid;
    bool operator==(const Stackable&) const = default;
};

struct Equippable {
    std::vector<LimbType> neededLimbs;
    std::vector<LimbSlot> occupiedSlots;
    bool burning = false; ///< Sets alight what it is used on.
    ComponentUid uid;
    bool operator==(const Equippable&) const = default;
};

struct ObjectiveValue {
    double baseValue = 1;
    ComponentUid uid;
    bool operator==(const ObjectiveValue&) const = default;
};

/// How the item lies on a tile.
struct EntityPrefab {
    ModelId model = "sack";
    Vec3 offset{0};
    ComponentUid uid;
    bool operator==(const EntityPrefab&) const = default;
};

/// A kind of item. Items are also what constructions and parts are made of.
struct ItemData {
    ItemId id; ///< From the general to the particular, such as "metal.ingot.iron".
    std::string name;
    Colour tint = Colour::fromRgb(0xb0a080);
    std::optional<Consumable> consumable;
    std::optional<Flammable> flammable;
    std::optional<Metallic> metallic;
    std::optional<Nutritional> nutritional;
    std::optional<Weight> weight;
    std::optional<Stackable> stackable;
    std::optional<Equippable> equippable;
    std::optional<ObjectiveValue> value;
    std::optional<EntityPrefab> prefab;

    [[nodiscard]] int maxStack() const { return stackable ? stackable->maxStack : 1; }
};
Fields fieldsOf(ItemData& item);

inline constexpr std::tuple itemComponents{&ItemData::consumable,  &ItemData::flammable, &ItemData::metallic,
                                           &ItemData::nutritional, &ItemData::weight,    &ItemData::stackable,
                                           &ItemData::equippable,  &ItemData::value,     &ItemData::prefab};

/// Several of one item.
struct Stack {
    ItemId item;
    int count = 1;
    double condition = 100; ///< What is left of the topmost one, in per cent.
    bool equipped = false;
};
Fields fieldsOf(Stack& stack);

/// Whether `id` is `prefix`, or lies under it: "metal.ingot" takes "metal.ingot.iron", but not "metal.ingots".
bool fallsUnder(const ItemId& id, const ItemId& prefix);

} // namespace trunnion::site
