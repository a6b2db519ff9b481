#include "core/model/expansion.h"

#include "core/model/limits.h"

namespace trunnion {

ExpansionGauge::ExpansionGauge(const Environment& environment, const ChangeSet& pending) : environment_(environment) {
    for (const auto& [before, after] : pending) {
        if (before)
            leaving_.insert(before.get());
        if (after)
            arriving_[after->parent].push_back(after);
    }
}

ExpansionGauge::Size ExpansionGauge::sizeOf(const NodeId& container) {
    if (const auto known = sizes_.find(container); known != sizes_.end())
        return known->second;
    // What is met again on the way down holds itself, and is endlessly deep.
    sizes_[container] = {.depth = limits::nesting};
    Size total;
    const auto count = [&](const NodePtr& node) {
        if (node->kind == NodeKind::Part) {
            ++total.parts;
        } else if (node->kind == NodeKind::Group || node->kind == NodeKind::Instance) {
            const std::size_t level = node->kind == NodeKind::Instance ? 1 : 0;
            const Size inner = sizeOf(level == 1 ? node->submodel : node->id);
            total.parts = std::min(total.parts + inner.parts + level, limits::parts + 1);
            total.depth = std::max(total.depth, inner.depth + level);
        }
    };
    for (const auto& [sequence, node] : environment_.childrenOf(container))
        if (!leaving_.contains(node.get()))
            count(node);
    if (const auto found = arriving_.find(container); found != arriving_.end())
        std::ranges::for_each(found->second, count);
    return sizes_[container] = total;
}

bool ExpansionGauge::uses(const Environment& environment, const NodeId& submodel, const NodeId& other) {
    ExpansionGauge fresh(environment);
    fresh.sizeOf(submodel);
    return fresh.sizes_.contains(other);
}

Result<> ExpansionGauge::check(const Size& size) {
    if (size.parts > limits::parts)
        return refuse(
            Text::tr(
                "A model can have at most %1 parts, with its submodels expanded. Split the model into several files.")
                .arg(limits::parts));
    if (size.depth > limits::nesting)
        return refuse(Text::tr("Submodels can be nested at most %1 deep. Unpack some of them.").arg(limits::nesting));
    return {};
}

} // namespace trunnion
