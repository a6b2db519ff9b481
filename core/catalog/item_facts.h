#pragma once

#include "core/base/colour.h"
#include "core/base/ids.h"
#include "core/base/item_kind.h"
#include "core/base/text.h"
#include "core/geometry/pose.h"

#include <span>

namespace trunnion {

enum class ItemCategory { Basic, Room, Light, Visitors, Media, Streaming };

/// Which of an item's three sizes can be changed.
enum class Sizing { Free, Footprint, Fixed };

/// What is true of every scene item of one kind, and how a new one starts.
struct ItemFacts {
    ItemKind kind{};
    PartType type;
    std::string_view xrwiseType;
    Text name;
    Text note;
    ItemCategory category{};
    Millimetres spawnHeight = 0; ///< Of its origin, above the ground.
    Degrees spawnTurn{0};        ///< About Z.
    Vec3 size{1000};
    Sizing sizing = Sizing::Free;
    Colour colour = Colour::fromRgb(0xffffff);
    double intensity = 0; ///< Of a light whose own is unset.
    bool tangible = false;
    bool helper = false; ///< Its shape only marks its place, for the editor.

    /// The name of its icon, such as "item-cube".
    [[nodiscard]] std::string icon() const;
    /// Where a new one goes when it is put over a point of the ground.
    [[nodiscard]] Pose spawnPose(const Vec2& ground) const;
    /// The size that it takes when asked for `wanted`.
    [[nodiscard]] Vec3 allowedSize(const Vec3& wanted) const;
};

struct ItemCategoryFacts {
    ItemCategory category{};
    std::string_view xrwiseName;
    Text name;
};

/// In the order of ItemKind.
std::span<const ItemFacts> sceneItems();
const ItemFacts& factsOf(ItemKind kind);
/// Nothing for a construction part.
std::optional<ItemKind> itemKindOf(const PartType& type);

std::span<const ItemCategoryFacts> itemCategories();
const ItemCategoryFacts& factsOf(ItemCategory category);

} // namespace trunnion
