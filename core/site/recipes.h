#pragma once

#include "core/site/anchors.h"

namespace trunnion::site {

/// A grey pattern that covers one metre, and that a material tints: its image, or else courses of blocks.
struct Texture {
    TextureId id;
    int courses = 0; ///< With none it is plain.
    int blocks = 1;  ///< In each course.
    bool staggered = true;
    GreyImage image;
};
Fields fieldsOf(Texture& texture);

struct MaterialOption {
    ItemId minItemId = "wood"; ///< Takes every item that falls under it.
    TextureId texture = "plain";
};

struct ConstructionPart {
    std::string name;
    std::vector<MaterialOption> accepts;

    /// Null for an item that it does not accept.
    [[nodiscard]] const MaterialOption* optionFor(const ItemId& item) const;
};

enum class Requirement { DryLand, LevelGround, OnFloor, Supported, Outdoors };
std::vector<ChoiceName> namesOf(Requirement);

struct PlacementRule {
    Requirement requirement = Requirement::DryLand;
    std::string description; ///< What a red ghost says. Empty gives the requirement's own words.
};

struct RotationData {
    double angle = 90;               ///< In degrees, anticlockwise.
    std::vector<Slot> slotOverrides; ///< Empty keeps the recipe's.
};

/// How to build a construction.
struct Recipe {
    RecipeId id;
    std::string name;
    ModelId model = "post";
    NodeId submodel; ///< Placed instead of the model.
    bool airtight = true;
    bool passable = false;
    std::vector<Slot> slots{Slot::Object};
    std::vector<ConstructionPart> parts;
    std::vector<PlacementRule> rules;
    std::vector<RotationData> rotations;

    /// Zero, then those of its rotations.
    [[nodiscard]] std::vector<double> angles() const;
    [[nodiscard]] const std::vector<Slot>& slotsAt(double angle) const;
};
Fields fieldsOf(Recipe& recipe);

enum class PieceShape { Box, Cylinder, Cone, Pyramid, Ball };

/// One shape of a model. Lengths are in metres; models face +Y.
struct Piece {
    PieceShape shape = PieceShape::Box;
    Vec3 at{0, 0, 0.5}; ///< Its centre.
    Vec3 size{1};
    Colour colour = Colour::fromRgb(0xb0b0b0);
    int part = 0;     ///< Counted from 1: takes the tint of that part's material, or of the item. 0 keeps its colour.
    double swing = 0; ///< How far an animation swings it about its top. Opposite legs have opposite signs.
    bool paired = false;       ///< It has a twin across X, which swings the other way.
    std::optional<Vec3> hinge; ///< It opens about the upright line through this point, as a door does.
};

struct Model {
    ModelId id;
    std::vector<Piece> pieces;
};
Fields fieldsOf(Model& model);

} // namespace trunnion::site
