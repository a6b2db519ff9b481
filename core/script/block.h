#pragma once

#include "core/model/script_targets.h"

#include <span>

namespace trunnion::script {

enum class BlockKind {
    WhenStart,
    WhenTimer,
    WhenKey,
    WhenClicked,
    WhenEnters,
    WhenLeaves,
    WhenAngle,
    Wait,
    Repeat,
    Forever,
    If,
    IfElse,
    IsInside,
    IsShown,
    IsHeld,
    IsPast,
    Drive,
    Servo,
    Move,
    Show,
    Hide,
    Recolour,
    Message,
    Media,
    Page,
    Camera,
    OwnView,
    Unknown, ///< One that this version cannot read. It is kept as it was written, and skipped.
};

enum class BlockGroup { Events, Control, Conditions, Motion, Looks, Media, Unknown };

/// The places in a block that hold other blocks.
enum class Arm { Condition, Body, Else };

enum class FieldKind { Amount, Count, Words, Colour, Choice, Part };

/// What a part field may name.
enum class Role { Anything, Item, Area, Driven, Jointed, Player, Presentation, Camera };

/// A number, or else words, a colour's code, a choice's key, or the path of a part or id of a group.
using FieldValue = std::variant<double, std::string>;

struct FieldSpec {
    std::string_view key;
    FieldKind kind = FieldKind::Amount;
    FieldValue fallback = std::string();
    Unit unit = Unit::None;
    double minimum = -1e6;
    double maximum = 1e6;
    std::vector<ChoiceName> choices; ///< A part field may have some too, which stand in place of a part.
    Role role = Role::Anything;

    /// Null if `value` is not one of the choices.
    [[nodiscard]] const ChoiceName* choiceOf(const FieldValue& value) const;
};

/// The one declaration of a kind of block, which the palette, the file and the interpreter all follow.
struct BlockSpec {
    BlockKind kind = BlockKind::Unknown;
    std::string_view key;
    BlockGroup group = BlockGroup::Unknown;
    Text wording; ///< With %1, %2... where its fields go.
    Text help;
    std::vector<FieldSpec> fields;
    std::vector<Arm> arms;

    [[nodiscard]] bool has(Arm arm) const { return std::ranges::find(arms, arm) != arms.end(); }
};

/// In the order of the palette, and of BlockKind.
std::span<const BlockSpec> blockSpecs();

Text labelOf(BlockGroup group);

struct Block;
using Stack = std::vector<Block>;

struct Block {
    /// With its fields at their fallbacks.
    explicit Block(BlockKind ofKind);

    BlockKind kind;
    std::vector<FieldValue> values; ///< One for each field of its spec.
    std::array<Stack, 3> arms;      ///< By Arm. A condition is a stack of at most one.
    RawJson foreign;                ///< The members that this version does not know; of an Unknown block, all of it.
    Text unreadable;                ///< Why it is Unknown.

    [[nodiscard]] const BlockSpec& spec() const { return blockSpecs()[slot(kind)]; }
    [[nodiscard]] bool isEvent() const { return spec().group == BlockGroup::Events; }
    [[nodiscard]] bool isCondition() const { return spec().group == BlockGroup::Conditions; }
    [[nodiscard]] const Stack& operator[](Arm arm) const { return arms[slot(arm)]; }
    [[nodiscard]] Stack& operator[](Arm arm) { return arms[slot(arm)]; }
    [[nodiscard]] double number(std::string_view key) const { return std::get<double>(value(key)); }
    [[nodiscard]] const std::string& text(std::string_view key) const { return std::get<std::string>(value(key)); }

private:
    [[nodiscard]] const FieldValue& value(std::string_view key) const;
};

/// Blocks that are snapped together. They run only if the first is an event.
struct Script {
    Stack blocks;
    std::optional<glm::ivec2> at; ///< In the editor, in pixels. Without it, the script stands in the first column.
    RawJson foreign;
};
using Scripts = std::vector<Script>;

/// Calls `visit` for every block, in reading order.
void forEachBlock(const Stack& stack, const std::function<void(const Block&)>& visit);

inline constexpr std::size_t mostBlocks = 2000;
inline constexpr std::size_t deepestNesting = 20;
inline constexpr std::size_t longestWords = 2000; ///< In bytes.
inline constexpr int widestSheet = 1'000'000;
/// A round of a loop lasts at least this long, and a move advances this often.
inline constexpr Seconds beat{0.02};

} // namespace trunnion::script
