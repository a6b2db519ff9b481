#include "core/operations/copies.h"

#include "core/assembly/pairs.h"
#include "core/model/expansion.h"
#include "core/model/hierarchy.h"
#include "core/model/node_properties.h"
#include "core/operations/routing.h"
#include "core/operations/submodels.h"
#include "core/operations/workpiece.h"

namespace trunnion {
namespace {

bool isDefinition(const Node& node) {
    return node.kind == NodeKind::Submodel || node.kind == NodeKind::PartRecipe;
}

/// The parts, groups and instances in a container, at any depth, oldest first.
std::vector<NodePtr> contentsOf(const Environment& environment, const NodeId& container) {
    NodeIds tops;
    for (const auto& [sequence, node] : environment.childrenOf(container))
        if (!isDefinition(*node))
            tops.push_back(node->id);
    std::vector<NodePtr> nodes = withContents(environment, tops);
    std::ranges::sort(nodes, {}, [](const NodePtr& node) { return node->sequence; });
    return nodes;
}

/// Brings in the submodels and recipes that the document lacks. They keep their ids, so a second paste shares them.
void addDefinitions(const Bench& bench, Workpiece& work, const Environment& fragment) {
    for (const auto& [sequence, node] : fragment.childrenOf({})) {
        const NodePtr& existing = bench.environment().find(node->id);
        if (!isDefinition(*node) || (existing && existing->kind == node->kind))
            continue;
        work.add(*node);
        copyContents(bench, work, fragment, node->id, node->id, CopyIds::KeptIfFree);
    }
}

} // namespace

std::unordered_map<NodeId, NodeId> copyContents(const Bench& bench, Workpiece& work, const Environment& source,
                                                const NodeId& from, const NodeId& into, CopyIds ids) {
    const std::vector<NodePtr> originals = contentsOf(source, from);
    std::unordered_map<NodeId, NodeId> copies;
    for (const NodePtr& node : originals) {
        const bool keep = ids == CopyIds::KeptIfFree && work.draft().find(node->id) == nullptr;
        copies[node->id] = keep ? node->id : bench.ids.next();
    }
    for (const NodePtr& original : originals) {
        Node copy = *original;
        copy.id = copies.at(original->id);
        copy.parent = original->parent == from ? into : copies.at(original->parent);
        repoint(copy, copies);
        renamePairs(copy, original->id,
                    [&](const NodeId& id) { return copies.contains(id) ? copies.at(id) : NodeId(); });
        work.add(std::move(copy));
    }
    return copies;
}

std::unique_ptr<Environment> extractNodes(const Bench& bench, const NodeIds& ids) {
    const Environment& environment = bench.environment();
    const Pose frame = frameOf(environment, bench.scope);
    ChangeSet changes;
    NodeIdSet taken;
    NodeIds chosen = ids;
    std::erase_if(chosen, [&](const NodeId& id) { return !environment.find(id) || isDefinition(environment.at(id)); });
    for (const NodePtr& node : withContents(environment, chosen)) {
        const NodeId parent = taken.contains(node->parent) ? node->parent : NodeId();
        const Pose pose = node->isPlaced() ? tidied(frame * node->pose) : node->pose;
        if (!node->isPlaced())
            taken.insert(node->id);
        changes.push_back({nullptr, node});
        if (parent != node->parent || pose != node->pose) {
            Node lifted = *node;
            lifted.parent = parent;
            lifted.pose = pose;
            changes.back().after = std::make_shared<const Node>(std::move(lifted));
        }
    }
    for (std::size_t i = 0; i < changes.size(); ++i) {
        const Node& node = *changes[i].after;
        const NodeId needed = node.kind == NodeKind::Part ? recipeId(node.type) : node.submodel;
        if (environment.find(needed) && taken.insert(needed).second)
            for (const NodePtr& definition : withContents(environment, std::span(&needed, 1)))
                changes.push_back({nullptr, definition});
    }
    auto fragment = std::make_unique<Environment>();
    fragment->apply(changes);
    return fragment;
}

Result<Edit> insertCopies(const Bench& bench, const Environment& fragment, std::span<const Pose> motions) {
    Workpiece work(bench);
    const auto each = ExpansionGauge(fragment).sizeOf({});
    const std::size_t present = bench.layout().size();
    if (const auto fits =
            ExpansionGauge::check({present + each.parts * motions.size(), each.depth + bench.scope.size()});
        !fits)
        return refuse(fits.error());
    for (const auto& [sequence, node] : fragment.childrenOf({}))
        if (node->kind == NodeKind::Submodel && bench.environment().find(node->id))
            if (const auto allowed = canPlace(bench, node->id); !allowed)
                return refuse(allowed.error());
    addDefinitions(bench, work, fragment);

    NodeIds selection;
    for (const Pose& motion : motions) {
        const auto copies = copyContents(bench, work, fragment, {}, {});
        for (const auto& [original, copy] : copies)
            if (Node& node = work.draft().edit(copy); node.isPlaced())
                node.pose = work.toScope() * motion * node.pose;
        for (const auto& [sequence, node] : fragment.childrenOf({}))
            if (!isDefinition(*node))
                selection.push_back(copies.at(node->id));
    }
    if (selection.empty())
        work.fail(Text::tr("There is nothing to copy. Select some parts first."));
    return work.finish(Text::tr("Paste"), std::move(selection));
}

Result<Edit> duplicateNodes(const Bench& bench, const NodeIds& ids, const Pose& motion) {
    auto edit = insertCopies(bench, *extractNodes(bench, ids), std::span(&motion, 1));
    if (edit)
        edit->name = Text::tr("Duplicate");
    return edit;
}

} // namespace trunnion
