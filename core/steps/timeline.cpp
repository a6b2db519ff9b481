#include "core/steps/timeline.h"

#include "core/catalog/item_facts.h"
#include "core/model/hierarchy.h"
#include "core/model/node_properties.h"
#include "core/operations/workpiece.h"

namespace trunnion {
namespace {

void collectSteps(const Environment& environment, const NodeId& parent, Timeline& timeline) {
    for (const auto& [sequence, node] : environment.childrenOf(parent)) {
        if (node->kind == NodeKind::Group)
            collectSteps(environment, node->id, timeline);
        else if (isFitted(*node))
            timeline[static_cast<int>(node->get(property::step).value)].push_back(node);
    }
}

void setStep(Workpiece& work, const NodeId& id, int step) {
    if (const Result<> allowed = property::step.check(1.0 * step); !allowed)
        return work.fail(allowed.error());
    work.draft().edit(id).properties.set(property::step, StepNumber(step));
}

void renumber(const Bench& bench, Workpiece& work, const std::function<int(int)>& numberOf) {
    for (const auto& [step, nodes] : timelineOf(bench.environment(), submodelAt(bench.environment(), bench.scope)))
        if (const int number = numberOf(step); number != step)
            for (const NodePtr& node : nodes)
                setStep(work, node->id, number);
}

/// Returns whether there was anything to move.
bool gather(const Bench& bench, Workpiece& work, const NodeIds& ids, int step) {
    const Environment& environment = bench.environment();
    bool any = false;
    for (const NodePtr& node : withContents(environment, ids))
        if (isFitted(*node) && submodelOf(environment, *node) == submodelAt(environment, bench.scope)) {
            setStep(work, node->id, step);
            any = true;
        }
    return any;
}

} // namespace

bool isFitted(const Node& node) {
    return node.isPlaced() && !itemKindOf(node.type);
}

Timeline timelineOf(const Environment& environment, const NodeId& submodel) {
    Timeline timeline;
    collectSteps(environment, submodel, timeline);
    return timeline;
}

std::size_t countSteps(const Environment& environment, const NodeId& submodel) {
    return timelineOf(environment, submodel).size();
}

Result<Edit> insertStep(const Bench& bench, int step, const NodeIds& ids) {
    Workpiece work(bench);
    renumber(bench, work, [&](int each) { return each > step ? each + 1 : each; });
    gather(bench, work, ids, step + 1);
    return work.finish(Text::tr("Add Step"));
}

Result<Edit> removeStep(const Bench& bench, int step) {
    Workpiece work(bench);
    renumber(bench, work, [&](int each) { return each >= step ? std::max(each - 1, 1) : each; });
    return work.finish(Text::tr("Remove Step"));
}

Result<Edit> moveStep(const Bench& bench, int from, int to) {
    Workpiece work(bench);
    renumber(bench, work, [&](int each) {
        if (each == from)
            return to;
        const int closedUp = each > from ? each - 1 : each;
        return closedUp >= to ? closedUp + 1 : closedUp;
    });
    return work.finish(Text::tr("Move Step"));
}

Result<Edit> moveToStep(const Bench& bench, const NodeIds& ids, int step) {
    Workpiece work(bench);
    if (!gather(bench, work, ids, step))
        work.fail(Text::tr("Select the parts to move to this step."));
    return work.finish(Text::tr("Move to Step %1").arg(step));
}

Result<Edit> arrangeSteps(const Bench& bench, const std::vector<NodeIds>& steps) {
    Workpiece work(bench);
    if (steps.empty())
        work.fail(Text::tr("There is nothing to put in order. Add some parts first."));
    for (std::size_t step = 0; step < steps.size(); ++step)
        gather(bench, work, steps[step], static_cast<int>(step) + 1);
    return work.finish(Text::tr("Order Steps"));
}

} // namespace trunnion
