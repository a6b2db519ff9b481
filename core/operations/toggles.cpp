#include "core/operations/toggles.h"

#include "core/model/hierarchy.h"
#include "core/operations/reshaping.h"
#include "core/operations/stacks.h"
#include "core/operations/workpiece.h"

namespace trunnion {

Result<Edit> toggleJoints(const Bench& bench, const NodeIds& ids) {
    const Layout& layout = bench.layout();
    PartIndices owners = ownParts(bench, ids);
    std::erase_if(owners, [&](PartIndex part) {
        return std::ranges::none_of(layout[part].definition->sockets, [](const Socket& socket) {
            return socket.type == SocketType::Bolt || socket.type == SocketType::Boss ||
                   socket.type == SocketType::KeyedBore;
        });
    });
    if (owners.empty())
        return refuse(Text::tr("Select a bolt, or a part with a boss."));
    const bool allPivots = std::ranges::all_of(
        owners, [&](PartIndex part) { return layout[part].node->get(property::joint) == Tightness::Hinge; });
    const Tightness tightness = allPivots ? Tightness::Fixed : Tightness::Hinge;

    Workpiece work(bench);
    for (const PartIndex index : owners) {
        const PlacedPart& part = layout[index];
        work.expectUnlocked(*part.node);
        if (const auto grip = part.node->properties.find(property::grip); grip && part.definition->isBolt())
            regrip(bench, work, index, {0, *grip}, tightness);
        else
            work.draft().edit(part.node->id).properties.set(property::joint, tightness);
    }
    return work.finish(allPivots ? Text::tr("Tighten") : Text::tr("Make Pivot"));
}

Result<Edit> toggleGrounded(const Bench& bench, const NodeIds& ids) {
    std::vector<NodePtr> nodes = withContents(bench.environment(), ids);
    std::erase_if(nodes, [](const NodePtr& node) { return !node->isPlaced(); });
    if (nodes.empty())
        return refuse(Text::tr("Select the parts to fix to the world."));
    const bool ground = !std::ranges::all_of(nodes, [](const NodePtr& node) { return node->get(property::grounded); });
    Workpiece work(bench);
    for (const NodePtr& node : nodes)
        work.draft().edit(node->id).properties.set(property::grounded, ground);
    return work.finish(ground ? Text::tr("Ground") : Text::tr("Unground"));
}

} // namespace trunnion
