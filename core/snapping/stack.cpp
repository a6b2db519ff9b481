#include "core/snapping/stack.h"

#include "core/assembly/connections.h"
#include "core/operations/workpiece.h"

namespace trunnion {

Span Stack::grip() const {
    return {std::ranges::min(holes, {}, &Span::from).from, std::ranges::max(holes, {}, &Span::to).to};
}

Stack stackOf(const Layout& layout, PartIndex bolt) {
    const SocketRef shank{bolt, SocketIndex(0)};
    Stack stack{
        layout[bolt].definition->system, layout.axisOf(shank), {}, layout[bolt].node->get(property::joint), bolt};
    for (const Engagement& hole : holesOn(layout, shank))
        stack.holes.push_back(hole.span);
    return stack;
}

PlacedPart previewBolt(const Document& document, const Stack& stack) {
    const Span grip = stack.grip();
    const NewPart bolt = boltFor(stack.system, stack.line, grip, stack.tightness);
    PlacedPart part = document.placed(
        std::make_shared<const Node>(Node{.type = bolt.type, .properties = bolt.properties}), bolt.pose);
    std::vector<Engagement> holes;
    for (const Span& hole : stack.holes)
        holes.push_back({.span = {hole.from - grip.from, hole.to - grip.from}});
    std::ranges::sort(holes, {}, &Engagement::span);
    part.definition = &document.catalog().fitted(*part.definition, seating(part, holes));
    part.moveTo(bolt.pose);
    return part;
}

void fasten(const Bench& bench, Workpiece& work, const Stack& stack) {
    NewPart bolt = boltFor(stack.system, stack.line, stack.grip(), stack.tightness);
    if (!stack.replaces) {
        work.addPart(std::move(bolt));
        return;
    }
    const PlacedPart& old = bench.layout()[*stack.replaces];
    if (old.instances != bench.scope || old.locked) {
        work.fail(Text::tr("That bolt would have to be longer, and it is locked or in another submodel."));
        return;
    }
    work.require(bolt.type);
    Node& node = work.draft().edit(old.node->id);
    node.type = bolt.type;
    node.pose = old.node->pose * old.pose.inverse() * bolt.pose;
    node.properties.set(property::grip, bolt.properties.get(property::grip));
}

} // namespace trunnion
