#include "core/operations/visibility.h"

#include "core/model/hierarchy.h"
#include "core/model/node_properties.h"
#include "core/operations/workpiece.h"

#include <unordered_set>

namespace trunnion {
namespace {

void setHidden(Workpiece& work, const Node& node, bool hidden) {
    if ((node.isPlaced() || node.kind == NodeKind::Group) && node.get(property::hidden) != hidden)
        work.draft().edit(node.id).properties.set(property::hidden, hidden);
}

} // namespace

Result<Edit> hideNodes(const Bench& bench, const NodeIds& ids) {
    Workpiece work(bench);
    if (work.expect(ids))
        for (const NodeId& id : ids)
            setHidden(work, bench.environment().at(id), true);
    return work.finish(Text::tr("Hide"), NodeIds());
}

Result<Edit> isolateNodes(const Bench& bench, const NodeIds& ids) {
    const Environment& environment = bench.environment();
    Workpiece work(bench);
    const NodeIds tops = outermost(environment, ids);
    std::unordered_set<NodeId> around{submodelAt(environment, bench.scope)};
    for (const NodeId& id : tops)
        for (NodeId group = environment.at(id).parent; around.insert(group).second && group;)
            group = environment.at(group).parent;
    const std::unordered_set<NodeId> chosen(tops.begin(), tops.end());
    for (const NodeId& group : around)
        for (const auto& [sequence, child] : environment.childrenOf(group))
            setHidden(work, *child, !chosen.contains(child->id) && !around.contains(child->id));
    return work.finish(Text::tr("Isolate"));
}

Result<Edit> showAll(const Bench& bench) {
    Workpiece work(bench);
    for (const auto& [id, node] : bench.environment().nodes())
        setHidden(work, *node, false);
    return work.finish(Text::tr("Show All"));
}

} // namespace trunnion
