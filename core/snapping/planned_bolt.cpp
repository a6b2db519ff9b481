#include "core/snapping/planned_bolt.h"

#include "core/operations/workpiece.h"

namespace trunnion {

PlannedBolt planOf(const Layout& layout, PartIndex bolt) {
    const SocketRef shank{bolt, SocketIndex(0)};
    Stack stack{layout[bolt].definition->system, layout.axisOf(shank)};
    for (const Engagement& held : holesOn(layout, shank))
        stack.layers.push_back({held.hole, held.span});
    return {stack, layout[bolt].node->get(property::joint), bolt};
}

void fasten(const Bench& bench, Workpiece& work, const PlannedBolt& planned) {
    NewPart bolt = planned.stack.bolt(planned.tightness);
    if (!planned.replaces) {
        work.addPart(std::move(bolt));
        return;
    }
    const PlacedPart& old = bench.layout()[*planned.replaces];
    if (old.instances != bench.scope || old.locked) {
        work.fail(Text::tr("That bolt would have to be longer, and it is locked or in another submodel. Unlock it, or "
                           "choose another hole."));
        return;
    }
    work.require(bolt.type);
    Node& node = work.draft().edit(old.node->id);
    node.type = bolt.type;
    node.pose = old.node->pose * old.pose.inverse() * bolt.pose;
    node.properties.set(property::grip, bolt.properties.get(property::grip));
}

} // namespace trunnion
