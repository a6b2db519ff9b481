#pragma once

#include "core/site/anchors.h"
#include "core/site/items.h"

namespace trunnion::site {

struct Animation {
    double swing = 0; ///< In degrees, each way.
    double rate = 1;  ///< Swings a second.
};

struct AnimationSet {
    Animation idle{3, 0.3};
    Animation walk{25, 1.2};
};

struct Actor {
    bool alive = true;
    bool player = false; ///< Walk mode sees through its eyes.
    ModelId model = "person";
    AnimationSet animations;
    Vec3 offset{0};     ///< From its tile's centre, in tiles.
    double speed = 0.8; ///< In metres a second.
    int range = 6;      ///< How many tiles from home it wanders.
    double nourishment = 50;
    std::vector<LimbType> limbs{LimbType::Head, LimbType::Torso, LimbType::Hand,
                                LimbType::Hand, LimbType::Leg,   LimbType::Leg};
    std::vector<Stack> carries;
};

struct Construction {
    RecipeId recipe = "post";
    std::vector<ItemId> materials; ///< An item for each of the recipe's parts.
    NodeId instance;               ///< What was placed for a recipe that is a submodel.
};

enum class Interaction { Say, Give, Rest, Shock, Travel };

enum class BuildingType { Shed, Dwelling, Shop, Workshop, Tavern, Hall };
std::vector<ChoiceName> namesOf(BuildingType);

struct Furniture {
    ModelId model = "table";
    std::vector<Cell> footprint{Cell()};     ///< From its own tile, before it is turned.
    ItemId material;                         ///< What it is made of, which may burn.
    BuildingType makes = BuildingType::Shed; ///< What a building with this in it is.
    bool passable = false;
    bool interactable = false;
    Interaction interaction = Interaction::Say;
    std::string subject; ///< The words to say, the item to give, or the scene or dungeon to go to.
};

struct ItemEntity {
    Stack stack;
    Vec3 offset{0}; ///< From its tile's centre, in tiles.
};

/// Anything that stands on a map. Its components say what it is.
struct Entity {
    std::string name;
    Cell cell;
    double angle = 0; ///< In degrees, anticlockwise.
    NodeId location;  ///< The one that made it, and remakes it.
    std::optional<Actor> actor;
    std::optional<Construction> construction;
    std::optional<Furniture> furniture;
    std::optional<ItemEntity> item;

    [[nodiscard]] bool isLiving() const { return actor && actor->alive; }
    /// The tiles under its furniture.
    [[nodiscard]] std::vector<Cell> occupiedTiles() const;
};
Fields fieldsOf(Entity& entity);

/// An entity that is ready to be placed, such as a sheep or a bed.
struct Prototype {
    PrototypeId id;
    Entity entity;
};
Fields fieldsOf(Prototype& prototype);

} // namespace trunnion::site
