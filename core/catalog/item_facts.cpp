#include "core/catalog/item_facts.h"

#include "core/base/words.h"

#include <algorithm>
#include <array>

namespace trunnion {

std::string ItemFacts::icon() const {
    std::string icon = type.text();
    std::ranges::replace(icon, '.', '-');
    return icon;
}

Pose ItemFacts::spawnPose(const Vec2& ground) const {
    return {Vec3(ground, spawnHeight), turnAbout({}, spawnTurn).rotation};
}

Vec3 ItemFacts::allowedSize(const Vec3& wanted) const {
    if (sizing == Sizing::Fixed || wanted == Vec3(0))
        return size;
    return {wanted.x, wanted.y, sizing == Sizing::Footprint ? size.z : wanted.z};
}

std::span<const ItemFacts> sceneItems() {
    using enum ItemCategory;
    static const auto all = std::to_array<ItemFacts>({
        {.kind = ItemKind::Cube,
         .type = PartType("item.cube"),
         .xrwiseType = "Cube",
         .name = Text::tr("Cube"),
         .note = Text::tr("A box of any size."),
         .category = Basic,
         .spawnHeight = 500,
         .tangible = true},
        {.kind = ItemKind::Sphere,
         .type = PartType("item.sphere"),
         .xrwiseType = "Sphere",
         .name = Text::tr("Sphere"),
         .note = Text::tr("A ball, which can be squashed."),
         .category = Basic,
         .spawnHeight = 500,
         .tangible = true},
        {.kind = ItemKind::Cylinder,
         .type = PartType("item.cylinder"),
         .xrwiseType = "Cylinder",
         .name = Text::tr("Cylinder"),
         .note = Text::tr("A post, drum or round table."),
         .category = Basic,
         .spawnHeight = 500,
         .tangible = true},
        {.kind = ItemKind::Cone,
         .type = PartType("item.cone"),
         .xrwiseType = "Cone",
         .name = Text::tr("Cone"),
         .note = Text::tr("A cone, standing on its base."),
         .category = Basic,
         .spawnHeight = 500,
         .tangible = true},
        {.kind = ItemKind::Floor,
         .type = PartType("item.floor"),
         .xrwiseType = "Floor",
         .name = Text::tr("Floor"),
         .note = Text::tr("A slab to stand and drive on."),
         .category = Room,
         .size = {10000, 10000, 100},
         .tangible = true},
        {.kind = ItemKind::Wall,
         .type = PartType("item.wall"),
         .xrwiseType = "Wall",
         .name = Text::tr("Wall"),
         .note = Text::tr("Stops visitors and mechanisms."),
         .category = Room,
         .spawnHeight = 2500,
         .spawnTurn = Degrees(90),
         .size = {20000, 100, 5000},
         .tangible = true},
        {.kind = ItemKind::DirectionalLight,
         .type = PartType("item.directional-light"),
         .xrwiseType = "Directional Light",
         .name = Text::tr("Directional light"),
         .note = Text::tr("Shines like the sun, towards its target."),
         .category = Light,
         .spawnHeight = 5000,
         .sizing = Sizing::Fixed,
         .intensity = 20,
         .helper = true},
        {.kind = ItemKind::PointLight,
         .type = PartType("item.point-light"),
         .xrwiseType = "Point Light",
         .name = Text::tr("Point light"),
         .note = Text::tr("Shines all round, like a bulb."),
         .category = Light,
         .spawnHeight = 5000,
         .sizing = Sizing::Fixed,
         .intensity = 50,
         .helper = true},
        {.kind = ItemKind::Entrance,
         .type = PartType("item.entrance"),
         .xrwiseType = "Entrance",
         .name = Text::tr("Entrance"),
         .note = Text::tr("A walk starts here, along the arrow."),
         .category = Visitors,
         .spawnHeight = 100,
         .sizing = Sizing::Fixed,
         .helper = true},
        {.kind = ItemKind::Exit,
         .type = PartType("item.exit"),
         .xrwiseType = "Exit",
         .name = Text::tr("Exit"),
         .note = Text::tr("A walk ends here."),
         .category = Visitors,
         .spawnHeight = 100,
         .sizing = Sizing::Fixed,
         .colour = Colour::fromRgb(0x962929)},
        {.kind = ItemKind::Billboard,
         .type = PartType("item.billboard"),
         .xrwiseType = "Billboard",
         .name = Text::tr("Billboard"),
         .note = Text::tr("Shows a picture."),
         .category = Media,
         .spawnHeight = 4000},
        {.kind = ItemKind::LiveKitStream,
         .type = PartType("item.livekit-stream"),
         .xrwiseType = "LiveKitStream",
         .name = Text::tr("Live stream"),
         .note = Text::tr("Shows live video from a LiveKit room, or an RTSP or HTTP address."),
         .category = Streaming,
         .spawnHeight = 4000},
        {.kind = ItemKind::VideoWall,
         .type = PartType("item.video-wall"),
         .xrwiseType = "VideoWall",
         .name = Text::tr("Video wall"),
         .note = Text::tr("Plays a video file."),
         .category = Media,
         .spawnHeight = 4000},
        {.kind = ItemKind::Presentation,
         .type = PartType("item.presentation"),
         .xrwiseType = "Presentation",
         .name = Text::tr("Presentation"),
         .note = Text::tr("Shows a PDF, page by page."),
         .category = Media,
         .spawnHeight = 4000},
        {.kind = ItemKind::Camera,
         .type = PartType("item.camera"),
         .xrwiseType = "Camera",
         .name = Text::tr("Camera"),
         .note = Text::tr("A place to look and render from."),
         .category = Streaming,
         .spawnHeight = 4000,
         .sizing = Sizing::Fixed,
         .colour = Colour::fromRgb(0x444444),
         .helper = true},
        {.kind = ItemKind::Lettering,
         .type = PartType("item.text"),
         .xrwiseType = "Text",
         .name = Text::tr("Text"),
         .note = Text::tr("Words that stand in the scene."),
         .category = Media,
         .spawnHeight = 2000,
         .size = Vec3(500),
         .colour = Colour::fromRgb(0x000000)},
        {.kind = ItemKind::Custom,
         .type = PartType("item.custom"),
         .xrwiseType = "Custom",
         .name = Text::tr("Custom model"),
         .note = Text::tr("A model from a GLB file."),
         .category = Basic,
         .spawnHeight = 1000},
        {.kind = ItemKind::Area,
         .type = PartType("item.area"),
         .xrwiseType = "Area",
         .name = Text::tr("Area"),
         .note = Text::tr("Tells scripts when something enters or leaves it."),
         .category = Visitors,
         .size = {10000, 10000, 100},
         .sizing = Sizing::Footprint,
         .helper = true},
    });
    return all;
}

const ItemFacts& factsOf(ItemKind kind) {
    return sceneItems()[static_cast<std::size_t>(kind)];
}

std::optional<ItemKind> itemKindOf(const PartType& type) {
    const auto items = sceneItems();
    const auto found = std::ranges::find(items, PartType(folded(type.text())), &ItemFacts::type);
    return found == items.end() ? std::nullopt : std::optional(found->kind);
}

std::span<const ItemCategoryFacts> itemCategories() {
    static const auto all = std::to_array<ItemCategoryFacts>({
        {ItemCategory::Basic, "Basic", Text::tr("Shapes and props")},
        {ItemCategory::Room, "Room", Text::tr("Floors and walls")},
        {ItemCategory::Light, "Light", Text::tr("Lights")},
        {ItemCategory::Visitors, "Interaction", Text::tr("Entrances, exits and areas")},
        {ItemCategory::Media, "Media", Text::tr("Text and media")},
        {ItemCategory::Streaming, "Streaming", Text::tr("Cameras and streams")},
    });
    return all;
}

const ItemCategoryFacts& factsOf(ItemCategory category) {
    return itemCategories()[static_cast<std::size_t>(category)];
}

} // namespace trunnion
