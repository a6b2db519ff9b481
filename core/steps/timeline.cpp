#include "core/steps/timeline.h"

#include "core/catalog/item_facts.h"
#include "core/model/node_properties.h"

namespace trunnion {
namespace {

void collectSteps(const Environment& environment, const NodeId& parent, std::set<StepNumber>& steps) {
    for (const auto& [sequence, node] : environment.childrenOf(parent)) {
        if (node->kind == NodeKind::Group)
            collectSteps(environment, node->id, steps);
        else if (node->isPlaced() && !itemKindOf(node->type))
            steps.insert(node->get(property::step));
    }
}

} // namespace

std::size_t countSteps(const Environment& environment, const NodeId& submodel) {
    std::set<StepNumber> steps;
    collectSteps(environment, submodel, steps);
    return steps.size();
}

} // namespace trunnion
