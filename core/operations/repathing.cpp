#include "core/operations/repathing.h"

#include "core/assembly/pairs.h"
#include "core/model/hierarchy.h"
#include "core/model/joining_properties.h"
#include "core/model/node_properties.h"
#include "core/model/scene_properties.h"
#include "core/model/script_targets.h"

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

void repathScripts(const Bench& bench, Workpiece& work, const Repath& repath) {
    const RawJson scripts = script::withTargetsChanged(bench.environment(), repath);
    if (scripts != bench.environment().settings().get(property::scripts))
        work.draft().edit(settingsId()).properties.set(property::scripts, scripts);
}

} // namespace

void pairIntoInstance(const Bench& bench, Workpiece& work, const Enclosed& enclosed) {
    repathPairs(
        bench, work, [&](NodeIds& path) { return leadIntoInstance(path, enclosed); }, Outdated::Dropped);
}

void pairOutOfInstances(const Bench& bench, Workpiece& work, const Unpacked& unpacked) {
    // The submodel's other placings may still need the outdated entries.
    repathPairs(
        bench, work, [&](NodeIds& path) { return leadToCopy(path, unpacked); }, Outdated::Kept);
}

void scriptIntoInstance(const Bench& bench, Workpiece& work, const Enclosed& enclosed) {
    repathScripts(bench, work, [&](NodeIds& path) { return leadIntoInstance(path, enclosed); });
}

void scriptOutOfInstances(const Bench& bench, Workpiece& work, const Unpacked& unpacked, const NodeIdTwins& groups) {
    repathScripts(bench, work, [&](NodeIds& path) {
        if (!groups.contains(path.back()))
            return leadToCopy(path, unpacked);
        path.back() = groups.at(path.back());
        return true;
    });
}

void opposeCopies(const Bench& bench, Workpiece& work, const Unpacked& unpacked) {
    const Environment& environment = bench.environment();
    NodeIdMap<NodeIds> placings;
    for (const auto& [id, node] : environment.nodes())
        if (node->submodel)
            placings[node->submodel].push_back(id);
    for (const auto& [id, node] : environment.nodes()) {
        const NodePtr& opponent = environment.find(node->get(property::against));
        const NodeId holder = opponent ? submodelOf(environment, *opponent) : NodeId();
        if (!holder || holder == submodelOf(environment, *node))
            continue;
        if (const NodeIds& placed = placings[holder];
            placed.size() == 1 && unpacked.contains(placed.front()) && work.draft().find(id) != nullptr)
            work.draft().edit(id).properties.set(property::against, unpacked.at(placed.front()).at(opponent->id));
    }
}

} // namespace trunnion
