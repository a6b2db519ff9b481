#include "core/assembly/document.h"

#include "core/assembly/layout_tracker.h"
#include "core/base/default_names.h"
#include "core/geometry/distortion.h"
#include "core/model/hierarchy.h"
#include "core/model/ldraw_properties.h"
#include "core/model/node_properties.h"
#include "core/model/scene_properties.h"

#include <unordered_set>

namespace trunnion {
namespace {

bool comesLater(const Environment& environment, const Node& node, const StepCursor& cursor) {
    return cursor.hidesLater && node.get(property::step).value > cursor.step &&
           submodelOf(environment, node) == cursor.submodel;
}

/// A part on its way out through the instances that hold it.
struct Emerging {
    PlacedPart part;
    Mat3 distortion{1};
    bool painted = false;
};

/// A part as it is made, with its own colour and bend.
PlacedPart undistorted(const Document& document, NodePtr node, const Pose& pose) {
    const Catalog& catalog = document.catalog();
    // Operations let in only types that resolve. A journal's may no longer, and then show as placeholders.
    const auto found = document.definitionOf(node->type);
    const PartDefinition* definition = found ? *found : *catalog.find(PartType("?" + node->type.text()));
    if (const Millimetres radius = node->get(property::bendRadius); radius != 0 && definition->bendable)
        definition = &catalog.fitted(*definition, {.bendRadius = radius});
    if (const auto size = definition->item ? node->properties.find(property::size) : std::nullopt)
        definition = &catalog.fitted(*definition, {.size = *size});
    PlacedPart part{.definition = definition,
                    .pose = pose,
                    .colour = node->properties.find(property::colour).value_or(definition->colour),
                    .grounded = node->get(property::grounded) || definition->item};
    if (definition->item)
        part.colour.alpha = static_cast<std::uint8_t>(std::lround(part.colour.alpha * node->get(property::opacity)));
    part.node = std::move(node);
    return part;
}

/// Gives a part its distortion, unless that is too slight to measure, and its bounds.
PlacedPart settled(const Catalog& catalog, PlacedPart part, const Mat3& distortion) {
    constexpr Millimetres unmeasurable = 0.01;
    constexpr double grain = 1e-4;
    const PartDefinition& made = *part.definition;
    const double reach = glm::length(glm::max(-made.bounds.min, made.bounds.max));
    if (strainOf(distortion) * reach > unmeasurable && !made.isBolt() && !made.bendable && !made.item)
        part.definition = &catalog.fitted(made, {.distortion = rounded(distortion, grain)});
    part.moveTo(part.pose);
    return part;
}

void passOn(const Node& instance, std::span<Emerging> parts) {
    const Mat3 distortion = distortionOf(instance.properties);
    const std::optional<Colour> colour = instance.properties.find(property::colour);
    for (auto& [part, partDistortion, painted] : parts) {
        if (distortion != Mat3(1)) {
            const Decomposition whole = decompose(distortion * glm::mat3_cast(part.pose.rotation) * partDistortion);
            part.pose = {distortion * part.pose.position, whole.rotation};
            partDistortion = whole.distortion;
        }
        if (!instance.posed.empty()) {
            std::vector<NodeId> path = part.instances;
            path.push_back(part.node->id);
            if (const auto motion = instance.posed.find(path); motion != instance.posed.end())
                part.pose = motion->second * part.pose;
        }
        part.pose = instance.pose * part.pose;
        part.instances.insert(part.instances.begin(), instance.id);
        part.grounded = part.grounded || instance.get(property::grounded);
        // An instance's colour paints all but the fasteners, and what has been given a colour further in.
        if (colour && !std::exchange(painted, true) && !part.definition->isBolt())
            part.colour = *colour;
    }
}

void expandInto(std::vector<Emerging>& parts, const Document& document, const NodePtr& node) {
    const Environment& environment = document.environment();
    const std::size_t first = parts.size();
    if (node->kind == NodeKind::Part) {
        parts.push_back({undistorted(document, node, node->pose), distortionOf(node->properties),
                         node->properties.valueOf(property::colour) != nullptr});
    } else {
        for (const NodePtr& inner : withContents(environment, std::span(&node->submodel, 1)))
            if (inner->isPlaced())
                expandInto(parts, document, inner);
        passOn(*node, std::span(parts).subspan(first));
    }
    const bool hidden =
        inherits(environment, *node, property::hidden) || comesLater(environment, *node, document.stepCursor());
    const bool locked = inherits(environment, *node, property::locked);
    for (Emerging& each : std::span(parts).subspan(first)) {
        each.part.hidden = each.part.hidden || hidden;
        each.part.locked = each.part.locked || locked;
    }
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

void Document::showScene(const NodeId& scene) {
    if (std::exchange(scene_, scene) != scene)
        tracker_->noteScenes();
}

const Layout& Document::layout() const {
    return tracker_->current();
}

const Signal<PartIndices>& Document::layoutChanged() const {
    return tracker_->changed;
}

void Document::setStepCursor(const StepCursor& cursor) {
    const StepCursor before = std::exchange(stepCursor_, cursor);
    if (before.hidesLater || cursor.hidesLater)
        for (const auto& [id, node] : environment_.nodes())
            if (node->isPlaced() && comesLater(environment_, *node, before) != comesLater(environment_, *node, cursor))
                tracker_->note({node, node});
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
    const NodePtr& carried = environment_.find(recipeId(type));
    const auto* recipe = carried ? std::get_if<RawJson>(carried->properties.valueOf(property::recipe)) : nullptr;
    return recipe != nullptr ? catalog_.find(type, *recipe) : catalog_.find(type);
}

PlacedPart Document::placed(NodePtr node, const Pose& pose) const {
    const Mat3 distortion = distortionOf(node->properties);
    return settled(catalog_, undistorted(*this, std::move(node), pose), distortion);
}

std::vector<PlacedPart> Document::expanded(const NodePtr& node) const {
    std::vector<Emerging> emerging;
    expandInto(emerging, *this, node);
    std::vector<PlacedPart> parts;
    parts.reserve(emerging.size());
    for (Emerging& each : emerging)
        parts.push_back(settled(catalog_, std::move(each.part), each.distortion));
    return parts;
}

Text Document::labelOf(const Node& node) const {
    if (const std::string name = node.get(property::name); !name.empty())
        return shownName(name);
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
