#include "core/operations/groups.h"

#include "core/model/hierarchy.h"
#include "core/model/limits.h"
#include "core/model/node_properties.h"
#include "core/operations/workpiece.h"

namespace trunnion {
namespace {

std::size_t depthOf(const Environment& environment, const NodeId& id) {
    return id ? 1 + depthOf(environment, environment.at(id).parent) : 0;
}

/// How many levels of groups a node is and holds.
std::size_t heightOf(const Environment& environment, const Node& node) {
    if (node.kind != NodeKind::Group)
        return 0;
    std::size_t below = 0;
    for (const auto& [sequence, child] : environment.childrenOf(node.id))
        below = std::max(below, heightOf(environment, *child));
    return below + 1;
}

/// Puts `members` into `parent`, which lies at `depth` inside `submodel`.
void adopt(const Bench& bench, Workpiece& work, const NodeIds& members, const NodeId& parent, std::size_t depth,
           const NodeId& submodel) {
    const Environment& environment = bench.environment();
    for (const NodeId& id : members) {
        const Node& node = environment.at(id);
        if (!node.isPlaced() && node.kind != NodeKind::Group)
            work.fail(Text::tr("%1 cannot go into a group. Leave it out of the selection.")
                          .arg(mention(bench.document, node)));
        else if (submodelOf(environment, node) != submodel)
            work.fail(Text::tr("A group cannot reach into or out of a submodel. Unpack the submodel first."));
        else if (depth + heightOf(environment, node) > limits::nesting)
            work.fail(Text::tr("Groups can be nested at most %1 deep. Disband some of them.").arg(limits::nesting));
        else
            work.draft().edit(id).parent = parent;
    }
}

} // namespace

NodeId commonParent(const Bench& bench, const NodeIds& ids) {
    const Environment& environment = bench.environment();
    NodeId parent = ids.empty() ? submodelAt(environment, bench.scope) : environment.at(ids.front()).parent;
    for (const NodeId& id : ids)
        while (parent && !isWithin(environment, environment.at(id), parent))
            parent = environment.at(parent).parent;
    return parent;
}

Result<Edit> groupNodes(const Bench& bench, const NodeIds& members, const std::string& name, NodeId id) {
    Workpiece work(bench);
    if (!work.expect(members))
        return work.finish({});
    const Environment& environment = bench.environment();
    const NodeIds tops = outermost(environment, members);
    Node group{.id = std::move(id), .kind = NodeKind::Group, .parent = commonParent(bench, tops)};
    group.properties.set(property::name, name);
    const std::size_t depth = depthOf(environment, group.parent) + 1;
    const NodeId submodel = submodelOf(environment, group);
    const NodeId added = work.add(std::move(group));
    adopt(bench, work, tops, added, depth, submodel);
    return work.finish(Text::tr("Group", "verb"), NodeIds{added});
}

Result<Edit> disbandGroups(const Bench& bench, const NodeIds& ids) {
    Workpiece work(bench);
    if (!work.expect(ids))
        return work.finish({});
    const Environment& environment = bench.environment();
    NodeIds freed;
    bool any = false;
    for (const NodeId& id : outermost(environment, ids)) {
        const Node& group = environment.at(id);
        if (group.kind != NodeKind::Group)
            continue;
        work.expectUnlocked(group);
        for (const auto& [sequence, child] : environment.childrenOf(id)) {
            work.draft().edit(child->id).parent = group.parent;
            freed.push_back(child->id);
        }
        work.draft().remove(id);
        any = true;
    }
    if (!any)
        return refuse(Text::tr("Select a group to disband."));
    return work.finish(Text::tr("Disband Group"), std::move(freed));
}

Result<Edit> regroupNodes(const Bench& bench, const NodeIds& ids, const NodeId& group) {
    Workpiece work(bench);
    const Environment& environment = bench.environment();
    const NodeId parent = group ? group : submodelAt(environment, bench.scope);
    if (!work.expect(ids) || (parent && !work.expect(std::span(&parent, 1))))
        return work.finish({});
    if (parent && environment.at(parent).isPlaced())
        return refuse(Text::tr("Only a group can hold other things. Choose a group."));
    const NodeIds tops = outermost(environment, ids);
    for (const NodeId& id : tops)
        if (parent && isWithin(environment, environment.at(parent), id))
            return refuse(Text::tr("A group cannot go inside itself. Choose another group."));
    adopt(bench, work, tops, parent, depthOf(environment, parent),
          parent ? submodelOf(environment, environment.at(parent)) : NodeId());
    return work.finish(Text::tr("Regroup"));
}

} // namespace trunnion
