#include "core/script/places.h"

namespace trunnion::script {
namespace {

/// The stack that a place is in, or null.
template <class AnyScripts>
auto* stackOf(AnyScripts& scripts, const Place& place) {
    auto* stack = place.script < scripts.size() ? &scripts[place.script].blocks : nullptr;
    for (const auto& [index, arm] : place.within)
        stack = stack != nullptr && index < stack->size() ? &(*stack)[index][arm] : nullptr;
    return stack;
}

} // namespace

Place Place::inside(Arm arm) const {
    Place inner{script, within};
    inner.within.emplace_back(index, arm);
    return inner;
}

const Block* blockAt(const Scripts& scripts, const Place& place) {
    const Stack* stack = stackOf(scripts, place);
    return stack != nullptr && place.index < stack->size() ? &(*stack)[place.index] : nullptr;
}

Block& editBlockAt(Scripts& scripts, const Place& place) {
    return stackOf(scripts, place)->at(place.index);
}

Stack takeBlocks(Scripts& scripts, const Place& place, Reach reach) {
    Stack& stack = *stackOf(scripts, place);
    const auto first = std::next(stack.begin(), std::ptrdiff_t(place.index));
    const auto last = reach == Reach::OneBlock ? first + 1 : stack.end();
    Stack taken(first, last);
    stack.erase(first, last);
    return taken;
}

bool fits(const Scripts& scripts, const Place& gap, const Stack& blocks) {
    const Block& first = blocks.front();
    if (gap.isCondition())
        return first.isCondition() || (first.kind == BlockKind::Unknown && blocks.size() == 1);
    const Stack& stack = *stackOf(scripts, gap);
    if (stack.empty() && gap.isTop())
        return true;
    if (first.isCondition() || (!stack.empty() && stack.front().isCondition()))
        return false;
    return gap.isTop() ? !stack.front().isEvent() : !first.isEvent();
}

void insertBlocks(Scripts& scripts, const Place& gap, const Stack& blocks) {
    Stack& stack = *stackOf(scripts, gap);
    const Stack displaced = gap.isCondition() ? std::exchange(stack, {}) : Stack();
    stack.insert(std::next(stack.begin(), std::ptrdiff_t(gap.index)), blocks.begin(), blocks.end());
    if (!displaced.empty())
        addScript(scripts, displaced);
}

Place addScript(Scripts& scripts, const Stack& blocks, const std::optional<glm::ivec2>& at) {
    scripts.push_back({blocks, at});
    return {scripts.size() - 1};
}

std::optional<Place> gapAfter(const Scripts& scripts, const Place& place, const Stack& blocks) {
    const Place from = place.isCondition() ? place.holder() : place;
    const Block& block = *blockAt(scripts, from);
    std::vector<Place> gaps;
    for (const Arm arm : block.spec().arms)
        if (arm == Arm::Condition || block[arm].empty())
            gaps.push_back(from.inside(arm));
    gaps.push_back(from.next());
    gaps.push_back({from.script});
    const auto found = std::ranges::find_if(gaps, [&](const Place& gap) { return fits(scripts, gap, blocks); });
    return found == gaps.end() ? std::nullopt : std::optional(*found);
}

} // namespace trunnion::script
