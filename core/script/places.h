#pragma once

#include "core/script/block.h"

namespace trunnion::script {

/// Where a block is, or the gap before it.
struct Place {
    std::size_t script = 0;
    std::vector<std::pair<std::size_t, Arm>> within; ///< The blocks to go into, outermost first.
    std::size_t index = 0;

    [[nodiscard]] Place next() const { return {script, within, index + 1}; }
    /// The first place in an arm of the block here.
    [[nodiscard]] Place inside(Arm arm) const;
    /// The block that holds this place. Only for a place that is within one.
    [[nodiscard]] Place holder() const { return {script, {within.begin(), within.end() - 1}, within.back().first}; }
    [[nodiscard]] bool isCondition() const { return !within.empty() && within.back().second == Arm::Condition; }
    [[nodiscard]] bool isTop() const { return within.empty() && index == 0; }

    friend bool operator==(const Place&, const Place&) = default;
};

/// Null if there is none.
const Block* blockAt(const Scripts& scripts, const Place& place);
/// Only for a place that holds a block.
Block& editBlockAt(Scripts& scripts, const Place& place);

enum class Reach { OneBlock, ToTheEnd };

/// Lifts blocks out. A script that this empties keeps its position in the list.
Stack takeBlocks(Scripts& scripts, const Place& place, Reach reach);

/// Whether the shapes of `blocks` fit a gap.
bool fits(const Scripts& scripts, const Place& gap, const Stack& blocks);

/// Puts blocks in a gap that they fit. A condition that was there is set aside as a script of its own.
void insertBlocks(Scripts& scripts, const Place& gap, const Stack& blocks);

/// Starts a script with `blocks`, and tells where they are.
Place addScript(Scripts& scripts, const Stack& blocks, const std::optional<glm::ivec2>& at = {});

/// Where `blocks` most naturally follow on from the block at `place`, if they can.
std::optional<Place> gapAfter(const Scripts& scripts, const Place& place, const Stack& blocks);

} // namespace trunnion::script
