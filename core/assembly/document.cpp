#include "core/assembly/document.h"

#include "core/assembly/layout_tracker.h"
#include "core/model/hierarchy.h"
#include "core/model/node_properties.h"
#include "core/model/scene_properties.h"

#include <unordered_set>

namespace trunnion {
namespace {

void passOn(const Node& instance, PlacedPart& part) {
    if (!instance.posed.empty()) {
        std::vector<NodeId> path = part.instances;
        path.push_back(part.node->id);
        if (const auto motion = instance.posed.find(path); motion != instance.posed.end())
            part.pose = motion->second * part.pose;
    }
    part.moveTo(instance.pose * part.pose);
    part.instances.insert(part.instances.begin(), instance.id);
    part.grounded = part.grounded || instance.get(property::grounded);
    // An instance's colour paints all but the fasteners, and parts that have been given their own.
    if (const auto colour = instance.properties.find(property::colour))
        if (!part.definition->isBolt() && part.node->properties.valueOf(property::colour) == nullptr)
            part.colour = *colour;
}

} // namespace

Document::Document(const Catalog& catalog) : catalog_(catalog), tracker_(std::make_unique<LayoutTracker>(*this)) {}

Document::~Document() = default;

void Document::replaceWith(const Environment& other) {
    ChangeSet changes;
    for (const auto& [id, node] : environment_.nodes())
        if (!other.find(id))
            changes.push_back({node, nullptr});
    changes.push_back({environment_.find(settingsId()), other.find(settingsId())});
    // In the document's order, which keeps neighbours in a file near each other in memory.
    for (NodeIds parents{NodeId(), settingsId()}; !parents.empty();) {
        const NodeId parent = std::move(parents.back());
        parents.pop_back();
        for (const auto& [sequence, node] : other.childrenOf(parent)) {
            changes.push_back({environment_.find(node->id), node});
            if (!node->isPlaced())
                parents.push_back(node->id);
        }
    }
    apply(changes);
}

const Layout& Document::layout() const {
    return tracker_->current();
}

const Signal<PartIndices>& Document::layoutChanged() const {
    return tracker_->changed;
}

PartIndices Document::partsOf(std::span<const NodeId> ids, const InstancePath& scope) const {
    const Layout& parts = layout();
    const std::vector<NodePtr> nodes = withContents(environment_, ids);
    PartIndices result;
    if (scope.empty()) {
        for (const NodePtr& node : nodes)
            std::ranges::copy(tracker_->slotsOf(node->id), std::back_inserter(result));
        return result;
    }
    std::unordered_set<NodeId> wanted;
    for (const NodePtr& node : nodes)
        wanted.insert(node->id);
    for (const PartIndex part : tracker_->slotsOf(scope.front()))
        if (wanted.contains(nodeInScope(parts[part], scope)))
            result.push_back(part);
    return result;
}

std::optional<PartIndex> Document::findPart(std::string_view path) const {
    const Layout& parts = layout();
    // An id may itself hold slashes, so each prefix could be the top-level one.
    for (std::size_t end = path.size(); end != 0 && end != std::string_view::npos; end = path.rfind('/', end - 1))
        for (const PartIndex part : tracker_->slotsOf(NodeId(path.substr(0, end))))
            if (parts[part].path() == path)
                return part;
    return std::nullopt;
}

Result<const PartDefinition*> Document::definitionOf(const PartType& type) const {
    const NodePtr& recipe = environment_.find(recipeId(type));
    return recipe ? catalog_.find(type, recipe->get(property::recipe)) : catalog_.find(type);
}

PlacedPart Document::placed(NodePtr node, const Pose& pose) const {
    // Operations let in only types that resolve. A journal's may no longer, and then show as placeholders.
    const auto found = definitionOf(node->type);
    const PartDefinition* definition = found ? *found : *catalog_.find(PartType("?" + node->type.text()));
    if (const Millimetres radius = node->get(property::bendRadius); radius != 0 && definition->bendable)
        definition = &catalog_.fitted(*definition, {.bendRadius = radius});
    if (const auto size = definition->item ? node->properties.find(property::size) : std::nullopt)
        definition = &catalog_.fitted(*definition, {.size = *size});
    PlacedPart part{.definition = definition,
                    .colour = node->properties.find(property::colour).value_or(definition->colour),
                    .grounded = node->get(property::grounded) || definition->item};
    if (definition->item)
        part.colour.alpha = static_cast<std::uint8_t>(std::lround(part.colour.alpha * node->get(property::opacity)));
    part.node = std::move(node);
    part.moveTo(pose);
    return part;
}

std::vector<PlacedPart> Document::expanded(const NodePtr& node) const {
    std::vector<PlacedPart> parts;
    if (node->kind == NodeKind::Part) {
        parts.push_back(placed(node, node->pose));
    } else {
        for (const NodePtr& inner : withContents(environment_, std::span(&node->submodel, 1)))
            if (inner->isPlaced())
                std::ranges::move(expanded(inner), std::back_inserter(parts));
        for (PlacedPart& part : parts)
            passOn(*node, part);
    }
    const bool hidden = inherits(environment_, *node, property::hidden);
    const bool locked = inherits(environment_, *node, property::locked);
    for (PlacedPart& part : parts) {
        part.hidden = part.hidden || hidden;
        part.locked = part.locked || locked;
    }
    return parts;
}

Text Document::labelOf(const Node& node) const {
    if (const std::string name = node.get(property::name); !name.empty())
        return Text::verbatim(name);
    switch (node.kind) {
    case NodeKind::Group:
        return Text::tr("Group");
    case NodeKind::Submodel:
        return Text::tr("Submodel");
    case NodeKind::Instance:
        return labelOf(environment_.at(node.submodel));
    case NodeKind::Settings:
        return Text::tr("Model settings");
    case NodeKind::Record:
        return Text::verbatim(node.type.text());
    case NodeKind::Part:
    case NodeKind::PartRecipe:
        break;
    }
    const auto definition = definitionOf(node.type);
    return definition ? (*definition)->name : Text::verbatim(node.type.text());
}

NodeId nodeInScope(const PlacedPart& part, const InstancePath& scope) {
    if (part.instances.size() < scope.size() || !std::equal(scope.begin(), scope.end(), part.instances.begin()))
        return {};
    return part.instances.size() == scope.size() ? part.node->id : part.instances[scope.size()];
}

} // namespace trunnion
