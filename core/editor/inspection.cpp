#include "core/editor/inspection.h"

#include "core/assembly/item_values.h"
#include "core/assembly/part_values.h"
#include "core/catalog/item_facts.h"
#include "core/model/hierarchy.h"
#include "core/model/scene_properties.h"
#include "core/model/transmission_properties.h"
#include "core/operations/reshaping.h"
#include "core/operations/workpiece.h"

#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/euler_angles.hpp>

namespace trunnion {
namespace {

/// The property that switches on the record which this one belongs to, such as the speed of a drive.
const PropertyDescriptor* leaderOf(const PropertyDescriptor& property) {
    const PropertyDescriptor* leader = nullptr;
    if (property.key.starts_with("drive."))
        leader = &property::driveRpm;
    if (property.key.starts_with("push."))
        leader = &property::pushDistance;
    return leader == &property ? nullptr : leader;
}

/// Whether the part has what the property would qualify.
bool isWanted(const Node& node, const PartDefinition& part, const PropertyDescriptor& property) {
    const auto has = [&](const PropertyDescriptor& other) {
        return node.properties.valueOf(other) != nullptr || ratedValue(part, node.properties, other);
    };
    if (&property == &property::against)
        return has(property) || (has(property::driveRpm) && !part.motor) || has(property::loadTorque) ||
               has(property::brakeTorque);
    if (&property == &property::driveStallTorque && has(property::driveCurve))
        return has(property);
    return leaderOf(property) == nullptr || has(*leaderOf(property));
}

const Node* firstPlacedIn(const Environment& environment, const Node& node) {
    if (node.kind != NodeKind::Group)
        return node.isPlaced() ? &node : nullptr;
    for (const auto& [sequence, child] : environment.childrenOf(node.id))
        if (const Node* placed = firstPlacedIn(environment, *child))
            return placed;
    return nullptr;
}

double withoutNoise(double number) {
    return std::round(number * 1e6) / 1e6 + 0.0;
}

/// With nothing selected, the whole model; unless it is so big that weighing it would slow every edit.
PartIndices partsInspected(const Editor& editor, const Selection& nodes) {
    constexpr std::size_t mostWeighedUnasked = 20'000;
    if (nodes.empty() && editor.layout().size() <= mostWeighedUnasked)
        return editor.layout().all();
    return editor.document().partsOf(nodes.ids(), editor.mode().scope);
}

} // namespace

Coordinates coordinatesOf(const Pose& pose) {
    glm::dmat4 turn = glm::mat4_cast(pose.rotation);
    // Pointing straight up, only the sum of two angles is known. Noise must not decide how it is shared.
    if (std::hypot(turn[0][0], turn[0][1]) < 1e-7) {
        turn[0][0] = 0;
        turn[0][1] = 0;
    }
    Vec3 radians;
    glm::extractEulerAngleZYX(turn, radians.z, radians.y, radians.x);
    Coordinates coordinates{};
    for (int axis = 0; axis < 3; ++axis) {
        const double degrees = withoutNoise(fromRadians(radians[axis]).value);
        coordinates[axis] = pose.position[axis];
        coordinates[3 + axis] = degrees == -180 ? 180 : degrees;
    }
    return coordinates;
}

Pose poseAt(const Coordinates& coordinates) {
    const auto [x, y, z, aboutX, aboutY, aboutZ] = coordinates;
    return {{x, y, z}, Quat(glm::radians(Vec3(aboutX, aboutY, aboutZ)))};
}

Inspection::Inspection(const Editor& editor, const Selection& nodes)
    : editor_(editor), selection_(nodes), parts_(partsInspected(editor, nodes)) {
    const Environment& environment = editor.environment();
    std::unordered_map<PartType, const PartDefinition*> definitions;
    const std::function<void(const NodePtr&, bool)> add = [&](const NodePtr& node, bool selected) {
        const auto [known, isNew] = definitions.try_emplace(node->type);
        if (isNew && node->kind == NodeKind::Part)
            known->second = editor.document().definitionOf(node->type).value_or(nullptr);
        targets_.push_back({node, known->second, selected});
        if (node->kind == NodeKind::Group)
            for (const auto& [sequence, child] : environment.childrenOf(node->id))
                if (!selection_.contains(child->id))
                    add(child, false);
    };
    targets_.reserve(selection_.ids().size());
    for (const NodeId& id : selection_.empty() ? NodeIds{settingsId()} : selection_.ids())
        if (const NodePtr& node = environment.find(id))
            add(node, true);
    // Most of a large selection is like one of the last few of its kind.
    constexpr std::size_t mostCompared = 12;
    std::unordered_map<const PartDefinition*, std::vector<const Target*>> recentOf;
    for (const Target& target : targets_) {
        std::vector<const Target*>& recent = recentOf[target.part];
        if (target.part != nullptr && std::ranges::any_of(recent, [&](const Target* other) {
                return other->selected == target.selected && other->node->properties == target.node->properties;
            }))
            continue;
        recent.insert(recent.begin(), &target);
        recent.resize(std::min(recent.size(), mostCompared));
        varied_.push_back(target);
    }
}

Text Inspection::title() const {
    if (targets_.empty())
        return {};
    if (selection_.ids().size() > 1) {
        Text count = Text::tr("%n item(s)", nullptr, static_cast<int>(selection_.ids().size()));
        const PartDefinition* first = targets_.front().part;
        if (first == nullptr || std::ranges::any_of(targets_, [&](const Target& next) { return next.part != first; }))
            return count;
        return Text::tr("%1 × %2").arg(targets_.size()).arg(first->name);
    }
    Node unnamed = *targets_.front().node;
    unnamed.properties = {};
    return editor_.document().labelOf(unnamed);
}

std::size_t Inspection::partCount() const {
    const Layout& layout = editor_.layout();
    return std::ranges::count_if(parts_, [&](PartIndex part) { return layout[part].definition->isCounted(); });
}

std::size_t Inspection::itemCount() const {
    const Layout& layout = editor_.layout();
    return std::ranges::count_if(parts_, [&](PartIndex part) { return layout[part].definition->item.has_value(); });
}

bool Inspection::onlyItems() const {
    return !selection_.empty() && !parts_.empty() && itemCount() == parts_.size();
}

std::optional<ItemKind> Inspection::kindWith(const PropertyDescriptor& property) const {
    for (const Target& target : varied_)
        if (target.part != nullptr && appliesTo(target, property))
            return target.part->item;
    return std::nullopt;
}

Grams Inspection::mass() const {
    const Layout& layout = editor_.layout();
    Grams mass;
    for (const PartIndex part : parts_)
        if (!layout[part].definition->item)
            mass += layout[part].mass().mass;
    return mass;
}

const PartDefinition* Inspection::firstPart() const {
    return parts_.empty() ? nullptr : editor_.layout()[parts_.front()].definition;
}

Millimetres Inspection::pitch() const {
    return firstPart() == nullptr ? halfInch : factsOf(firstPart()->system).pitch;
}

bool Inspection::isFlexible() const {
    return !selection_.empty() && parts_.size() == 1 && firstPart()->route;
}

Result<Route> Inspection::onlyRoute() const {
    return isFlexible() ? routeOf(editor_.layout(), parts_.front()) : refuse(Text());
}

Colour Inspection::usualColour() const {
    return firstPart() == nullptr ? Colour() : firstPart()->colour;
}

Consensus<PartType> Inspection::type() const {
    Consensus<PartType> type;
    for (const Target& target : targets_)
        if (target.selected && target.part != nullptr && !target.part->route)
            type.add(target.node->type);
    return type;
}

Result<Edit> Inspection::setType(const PartType& type) const {
    return changeType(editor_.bench(),
                      idsWhere([](const Target& target) { return target.selected && target.part != nullptr; }), type);
}

bool Inspection::appliesTo(const Target& target, const PropertyDescriptor& property) {
    const Node& node = *target.node;
    if (property.subject == Subject::Anything)
        return target.selected && node.kind != NodeKind::Settings &&
               (node.kind != NodeKind::Submodel || &property == &property::name);
    if (node.kind == NodeKind::Settings)
        return property.subject == Subject::Settings;
    if (node.kind == NodeKind::Instance)
        return &property == &property::colour || &property == &property::grounded;
    return target.part != nullptr && canHave(*target.part, property) && isWanted(node, *target.part, property);
}

Reading Inspection::read(const PropertyDescriptor& property) const {
    Reading reading;
    for (const Target& target : varied_) {
        if (!appliesTo(target, property))
            continue;
        const Value* value = target.node->properties.valueOf(property);
        if (property.subject == Subject::Item) {
            reading.isSet.add(value != nullptr);
            reading.value.add(value == nullptr ? usualValue(*target.part->item, property) : *value);
            continue;
        }
        const std::optional<Value> rated = value == nullptr && target.part
                                               ? ratedValue(*target.part, target.node->properties, property)
                                               : std::nullopt;
        if (rated)
            value = &*rated;
        if (value == nullptr && reading.isSet.value == false)
            continue;
        reading.isSet.add(value != nullptr);
        if (value != nullptr || !property.optional)
            reading.value.add(value == nullptr ? property.fallback : *value);
        if (reading.value.mixed && (reading.isSet.mixed || !property.optional))
            break;
    }
    return reading;
}

NodeIds Inspection::idsWhere(const std::function<bool(const Target&)>& wanted) const {
    NodeIds ids;
    for (const Target& target : targets_)
        if (wanted(target))
            ids.push_back(target.node->id);
    return ids;
}

Result<Edit> Inspection::assign(const PropertyDescriptor& property, const std::optional<Value>& value) const {
    const NodeIds ids = idsWhere([&](const Target& target) { return appliesTo(target, property); });
    if (&property == &property::bendRadius)
        return bendParts(editor_.bench(), ids, std::get<double>(value.value_or(0.0)));
    std::vector<Assignment> assignments{{&property, value}};
    if (!value)
        for (const PropertyDescriptor* other : allProperties())
            if (leaderOf(*other) == &property)
                assignments.push_back({other});
    return setProperties(editor_.bench(), ids, assignments);
}

Result<Edit> Inspection::switchOn(const PropertyDescriptor& property) const {
    Value value = property.fallback;
    // No grip at all would let go of every part, so it starts as the whole shank.
    for (const Target& target : targets_)
        if (&property == &property::grip && appliesTo(target, property))
            value = std::max(std::get<double>(value), target.part->sockets.front().length);
    if (const Result<Route> route = onlyRoute(); route && &property == &property::cordLength)
        value = std::ceil(route->length);
    const NodeIds ids = idsWhere([&](const Target& target) {
        return appliesTo(target, property) && target.node->properties.valueOf(property) == nullptr;
    });
    return setProperties(editor_.bench(), ids, {{&property, value}});
}

Vec3 Inspection::vectorOf(const Target& target, const PropertyDescriptor& property) {
    const ItemKind kind = target.part->item.value();
    const Value* set = target.node->properties.valueOf(property);
    const Vec3 vector = std::get<Vec3>(set == nullptr ? usualValue(kind, property) : *set);
    return &property == &property::size ? factsOf(kind).allowedSize(vector) : vector;
}

std::array<Consensus<double>, 3> Inspection::components(const PropertyDescriptor& property) const {
    std::array<Consensus<double>, 3> all;
    for (const Target& target : targets_)
        if (appliesTo(target, property))
            for (int axis = 0; axis < 3; ++axis)
                all[axis].add(vectorOf(target, property)[axis]);
    return all;
}

Result<Edit> Inspection::setComponent(const PropertyDescriptor& property, int axis, double value) const {
    const Bench bench = editor_.bench();
    Workpiece work(bench);
    for (const Target& target : targets_) {
        if (!appliesTo(target, property))
            continue;
        Vec3 vector = vectorOf(target, property);
        vector[axis] = value;
        if (const Result<> valid = property.check(vector); !valid)
            work.fail(valid.error());
        if (&property == &property::size && factsOf(*target.part->item).allowedSize(vector) != vector)
            work.fail(Text::tr("An Area's height is fixed. Change its X and Y."));
        work.expectUnlocked(*target.node);
        work.draft().edit(target.node->id).properties.assign(property, vector);
    }
    return work.finish(Text::tr("Change %1").arg(property.label), {}, std::string(property.key) + std::to_string(axis));
}

void Inspection::forEachAnchor(const std::function<void(const NodeId&, const Pose&)>& visit) const {
    const Environment& environment = editor_.environment();
    const Pose frame = frameOf(environment, editor_.mode().scope);
    const auto movesWithGroup = [&](const Node& node) {
        for (const Node* group = environment.find(node.parent).get(); group != nullptr;
             group = environment.find(group->parent).get())
            if (selection_.contains(group->id))
                return true;
        return false;
    };
    for (const Target& target : targets_)
        if (target.selected && (target.part == nullptr || !target.part->route) && !movesWithGroup(*target.node))
            if (const Node* placed = firstPlacedIn(environment, *target.node))
                visit(target.node->id, frame * placed->pose);
}

std::array<Consensus<double>, 6> Inspection::coordinates() const {
    std::array<Consensus<double>, 6> all;
    forEachAnchor([&](const NodeId&, const Pose& pose) {
        const Coordinates coordinates = coordinatesOf(pose);
        for (std::size_t i = 0; i < all.size(); ++i)
            all[i].add(withoutNoise(coordinates[i]));
    });
    return all;
}

Result<Edit> Inspection::setCoordinate(std::size_t which, double value) const {
    const bool turns = which >= 3;
    const Bench bench = editor_.bench();
    Workpiece work(bench);
    forEachAnchor([&](const NodeId& id, const Pose& pose) {
        Coordinates coordinates = coordinatesOf(pose);
        coordinates.at(which) = value;
        const Pose wanted = poseAt(coordinates);
        work.move(std::span(&id, 1), turns ? wanted * pose.inverse() : Pose{wanted.position - pose.position});
    });
    return work.finish(turns ? Text::tr("Change Rotation") : Text::tr("Change Position"), {},
                       "coordinate " + std::to_string(which));
}

} // namespace trunnion
