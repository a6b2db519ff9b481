#include "core/operations/repathing.h"

#include "core/assembly/pairs.h"
#include "core/model/hierarchy.h"
#include "core/model/joining_properties.h"
#include "core/model/node_properties.h"

namespace trunnion {
namespace {

/// Changes the ids of a part's instances, which end with its own. Returns whether it has changed them.
using Repath = std::function<bool(NodeIds& path)>;

enum class Outdated { Dropped, Kept };

void repathPairs(const Bench& bench, Workpiece& work, const Repath& repath, Outdated outdated) {
    const Layout& layout = bench.layout();
    const auto after = [&](PlacedPart part) {
        NodeIds path = part.instances;
        path.push_back(part.node->id);
        if (repath(path)) {
            part.node = std::make_shared<const Node>(Node{.id = path.back()});
            part.instances.assign(path.begin(), path.end() - 1);
        }
        return part;
    };
    const Pairs pairs(layout, layout.all());
    for (const Property<RawJson>* property : {&property::joinedTo, &property::freedFrom})
        for (const auto& [one, other] : property == &property::joinedTo ? pairs.joined() : pairs.freed()) {
            const PlacedPart own = after(layout[one]);
            const PairEntry was = pairEntry(layout[one], layout[other]);
            const PairEntry is = pairEntry(own, after(layout[other]));
            if (was == is)
                continue;
            Node& node = work.draft().edit(own.node->id);
            std::vector<PairEntry> entries = pairEntriesOf(node, *property);
            std::erase_if(entries, [&](const PairEntry& entry) {
                return entry == is || (entry == was && outdated == Outdated::Dropped);
            });
            entries.push_back(is);
            setPairEntries(node, *property, entries);
        }
}

} // namespace

void pairIntoInstance(const Bench& bench, Workpiece& work, const NodeIds& members, const NodeId& instance) {
    NodeIdSet moved;
    for (const NodePtr& node : withContents(bench.environment(), members))
        moved.insert(node->id);
    const auto enter = [&](NodeIds& path) {
        const auto inside = std::ranges::find_if(path, [&](const NodeId& id) { return moved.contains(id); });
        if (inside == path.end())
            return false;
        path.insert(inside, instance);
        return true;
    };
    repathPairs(bench, work, enter, Outdated::Dropped);
}

void pairOutOfInstances(const Bench& bench, Workpiece& work, const Unpacked& unpacked) {
    const auto leave = [&](NodeIds& path) {
        const auto at = std::ranges::find_if(path, [&](const NodeId& id) { return unpacked.contains(id); });
        if (at == path.end())
            return false;
        at[1] = unpacked.at(*at).at(at[1]);
        path.erase(at);
        return true;
    };
    // The submodel's other placings may still need them.
    repathPairs(bench, work, leave, Outdated::Kept);
}

void opposeCopies(const Bench& bench, Workpiece& work, const NodeId& submodel, const NodeIdTwins& copies) {
    std::vector<const Node*> opposing;
    std::size_t placings = 0;
    for (const auto& [id, node] : bench.environment().nodes()) {
        placings += node->submodel == submodel ? 1 : 0;
        if (!copies.contains(id) && copies.contains(node->get(property::against)))
            opposing.push_back(node.get());
    }
    for (const Node* node : placings == 1 ? opposing : std::vector<const Node*>())
        work.draft().edit(node->id).properties.set(property::against, copies.at(node->get(property::against)));
}

} // namespace trunnion
