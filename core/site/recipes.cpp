#include "core/site/recipes.h"

#include "core/site/items.h"

namespace trunnion::site {

std::vector<ChoiceName> namesOf(Requirement /*tag*/) {
    return {{"dry_land", Text::tr("Needs dry land")},
            {"level_ground", Text::tr("Needs level ground")},
            {"on_floor", Text::tr("Needs a floor")},
            {"supported", Text::tr("Needs a wall, post or ceiling beside it")},
            {"outdoors", Text::tr("Needs the open sky")}};
}

static std::vector<ChoiceName> namesOf(PieceShape /*tag*/) {
    return {{"box", Text::tr("Box")},
            {"cylinder", Text::tr("Cylinder")},
            {"cone", Text::tr("Cone")},
            {"pyramid", Text::tr("Pyramid")},
            {"ball", Text::tr("Ball")}};
}

Fields fieldsOf(Texture& texture) {
    return {idField(texture.id), field("courses", Text::tr("Courses"), texture.courses, 0, 24),
            field("blocks", Text::tr("Blocks in a course"), texture.blocks, 1, 24),
            field("staggered", Text::tr("Staggered"), texture.staggered),
            field("image", Text::tr("Picture"), texture.image)};
}

static Fields fieldsOf(MaterialOption& option) {
    return {field("min_item_id", Text::tr("Items under"), option.minItemId),
            field("texture", Text::tr("Texture"), option.texture)};
}

static Fields fieldsOf(ConstructionPart& part) {
    return {field("name", Text::tr("Name"), part.name), listField("accepts", Text::tr("Accepts"), part.accepts, 32)};
}

static Fields fieldsOf(PlacementRule& rule) {
    return {field("requirement", Text::tr("Rule"), rule.requirement),
            field("description", Text::tr("Description"), rule.description)};
}

static Fields fieldsOf(RotationData& rotation) {
    return {field("angle", Text::tr("Angle"), rotation.angle, 0, 360),
            listField("slot_overrides", Text::tr("Slots"), rotation.slotOverrides, 11)};
}

Fields fieldsOf(Recipe& recipe) {
    return {idField(recipe.id),
            field("name", Text::tr("Name"), recipe.name),
            field("model", Text::tr("Model"), recipe.model),
            field("submodel", Text::tr("Submodel"), recipe.submodel),
            field("airtight", Text::tr("Airtight"), recipe.airtight),
            field("passable", Text::tr("Passable"), recipe.passable),
            listField("slots", Text::tr("Slots"), recipe.slots, 11),
            listField("parts", Text::tr("Parts"), recipe.parts, 16),
            listField("rules", Text::tr("Rules"), recipe.rules, 16),
            listField("rotations", Text::tr("Rotations"), recipe.rotations, 24)};
}

static Fields fieldsOf(Piece& piece) {
    return {field("shape", Text::tr("Shape"), piece.shape),
            field("at", Text::tr("Centre"), piece.at, -20, 20),
            field("size", Text::tr("Size"), piece.size, 0.001, 40),
            field("colour", Text::tr("Colour"), piece.colour),
            field("part", Text::tr("Tinted as part"), piece.part, 0, 16),
            field("swing", Text::tr("Swing"), piece.swing, -1, 1),
            field("paired", Text::tr("Paired"), piece.paired),
            optionalField("hinge", Text::tr("Opens about"), piece.hinge)};
}

Fields fieldsOf(Model& model) {
    return {idField(model.id), listField("pieces", Text::tr("Pieces"), model.pieces, 64)};
}

const MaterialOption* ConstructionPart::optionFor(const ItemId& item) const {
    const auto found =
        std::ranges::find_if(accepts, [&](const auto& option) { return fallsUnder(item, option.minItemId); });
    return found == accepts.end() ? nullptr : &*found;
}

std::vector<double> Recipe::angles() const {
    std::vector<double> all{0};
    for (const RotationData& rotation : rotations)
        all.push_back(rotation.angle);
    return all;
}

const std::vector<Slot>& Recipe::slotsAt(double angle) const {
    const auto found = std::ranges::find(rotations, angle, &RotationData::angle);
    return found == rotations.end() || found->slotOverrides.empty() ? slots : found->slotOverrides;
}

} // namespace trunnion::site
