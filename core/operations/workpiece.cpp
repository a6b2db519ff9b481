#include "core/operations/workpiece.h"

#include "core/assembly/connections.h"
#include "core/catalog/item_facts.h"
#include "core/model/hierarchy.h"
#include "core/model/limits.h"
#include "core/model/node_properties.h"
#include "core/model/scene_properties.h"

namespace trunnion {
namespace {

bool nearlyEqual(const Pose& a, const Pose& b) {
    return glm::distance(a.position, b.position) < 1e-6 && std::abs(glm::dot(a.rotation, b.rotation)) > 1 - 1e-11;
}

bool isInRange(const Pose& pose) {
    return glm::all(glm::lessThanEqual(glm::abs(pose.position), Vec3(limits::coordinate)));
}

} // namespace

Text mention(const Document& document, const Node& node) {
    const std::string& id = node.id.text();
    const bool isUuid = id.size() == 36 && id[8] == '-' && id[23] == '-';
    return isUuid || !node.get(property::name).empty() ? document.labelOf(node) : Text::verbatim('"' + id + '"');
}

Text lockedRefusal(const Text& name) {
    return Text::tr("%1 is locked. Unlock it first.").arg(name);
}

Workpiece::Workpiece(const Bench& bench)
    : bench_(bench), draft_(bench.environment()), toScope_(frameOf(bench.environment(), bench.scope).inverse()) {}

void Workpiece::fail(Text reason) {
    if (!refusal_)
        refusal_ = std::move(reason);
}

bool Workpiece::expect(std::span<const NodeId> ids) {
    for (const NodeId& id : ids)
        if (!bench_.environment().find(id))
            fail(Text::tr("Nothing has the id \"%1\". Check its spelling.").arg(id.text()));
    return !refusal_;
}

void Workpiece::expectUnlocked(const Node& node) {
    if (inherits(bench_.environment(), node, property::locked))
        fail(lockedRefusal(mention(bench_.document, node)));
}

NodeId Workpiece::add(Node node) {
    if (!node.id)
        node.id = bench_.ids.next();
    if (draft_.find(node.id) != nullptr) {
        fail(Text::tr("The id \"%1\" is already in use. Choose another.").arg(node.id.text()));
        return node.id;
    }
    if (!node.parent && node.kind != NodeKind::Submodel && node.kind != NodeKind::PartRecipe)
        node.parent = submodelAt(bench_.environment(), bench_.scope);
    // The model goes from scene to scene, but a scene item stays where it was made or pasted.
    if (const NodeId& scene = bench_.document.scene();
        scene && ((node.kind == NodeKind::Part && itemKindOf(node.type)) || node.get(property::inScene)))
        node.properties.set(property::inScene, scene);
    return draft_.add(std::move(node)).id;
}

void Workpiece::require(const PartType& type) {
    if (draft_.find(recipeId(type)) != nullptr)
        return;
    if (const auto definition = bench_.document.catalog().find(type); !definition)
        fail(definition.error());
    if (const auto recipe = bench_.document.catalog().recipeOf(type))
        carry(type, *recipe);
}

void Workpiece::carry(const PartType& type, const RawJson& recipe) {
    Node carried{.id = recipeId(type), .kind = NodeKind::PartRecipe, .type = type};
    carried.properties.set(property::recipe, recipe);
    if (draft_.find(carried.id) == nullptr)
        add(std::move(carried));
    else
        draft_.edit(carried.id).properties = carried.properties;
}

NodeId Workpiece::addPart(NewPart part) {
    if (!part.properties.find(property::step) && !itemKindOf(part.type))
        part.properties.set(property::step, StepNumber(bench_.document.stepCursor().step));
    require(part.type);
    return add(
        {.id = part.id, .type = part.type, .pose = toScope_ * part.pose, .properties = std::move(part.properties)});
}

void Workpiece::move(std::span<const NodeId> ids, const Pose& motion) {
    if (!expect(ids))
        return;
    const Pose local = toScope_ * motion * toScope_.inverse();
    for (const NodePtr& node : withContents(bench_.environment(), ids)) {
        expectUnlocked(*node);
        if (node->isPlaced()) {
            Pose& pose = draft_.edit(node->id).pose;
            pose = local * pose;
        }
    }
}

void Workpiece::pose(const PartPoses& poses) {
    const Layout& layout = bench_.layout();
    std::map<NodeId, PartPoses> ofInstance;
    for (const auto& [index, pose] : poses) {
        const PlacedPart& part = layout[index];
        const NodeId id = nodeInScope(part, bench_.scope);
        if (tidied(pose) == tidied(part.pose))
            continue;
        if (!id)
            fail(Text::tr("%1 would have to move, and it is outside this submodel. Finish editing it first.")
                     .arg(part.label()));
        else if (part.locked)
            fail(lockedRefusal(mention(bench_.document, *part.node)));
        else if (id == part.node->id)
            draft_.edit(id).pose = part.node->pose * part.pose.inverse() * pose;
        else
            ofInstance[id].push_back({index, pose});
    }
    for (const auto& [id, moved] : ofInstance)
        poseInstance(id, moved);
}

void Workpiece::keepJoints(const PartPoses& poses) {
    const Layout& layout = bench_.layout();
    PartIndices moved;
    for (const PartPose& posed : poses)
        moved.push_back(posed.part);
    for (const PartIndex index : joinedTo(layout, moved, Joined::AtAll)) {
        const PlacedPart& bolt = layout[index];
        const Millimetres seat = bolt.definition->fitting.nutSeat;
        if (seat > 0 && bolt.instances == bench_.scope && bolt.node->properties.valueOf(property::grip) == nullptr)
            draft_.edit(bolt.node->id).properties.set(property::grip, seat);
    }
}

void Workpiece::poseInstance(const NodeId& id, const PartPoses& poses) {
    const Layout& layout = bench_.layout();
    const auto motionOf = [&](const PartPose& moved) { return moved.pose * layout[moved.part].pose.inverse(); };
    const Pose first = motionOf(poses.front());
    if (poses.size() == bench_.document.partsOf(std::span(&id, 1), bench_.scope).size() &&
        std::ranges::all_of(poses, [&](const PartPose& moved) { return nearlyEqual(motionOf(moved), first); })) {
        move(std::span(&id, 1), first);
        return;
    }
    Node& instance = draft_.edit(id);
    const Pose frame = toScope_.inverse() * instance.pose;
    for (const PartPose& moved : poses) {
        const PlacedPart& part = layout[moved.part];
        std::vector<NodeId> path(part.instances.begin() + std::ssize(bench_.scope) + 1, part.instances.end());
        path.push_back(part.node->id);
        instance.posed[path] = frame.inverse() * motionOf(moved) * frame * instance.posed[path];
    }
}

void Workpiece::remove(std::span<const NodeId> ids) {
    if (!expect(ids))
        return;
    for (const NodePtr& node : withContents(bench_.environment(), ids)) {
        expectUnlocked(*node);
        draft_.remove(node->id);
    }
}

Result<Edit> Workpiece::finish(Text name, std::optional<NodeIds> selection, std::string mergeKey) {
    if (refusal_)
        return refuse(*refusal_);
    ChangeSet changes = draft_.finish();
    for (const Change& change : changes)
        if (change.after && !isInRange(change.after->pose))
            return refuse(Text::tr("Parts must stay within %1 m of the origin.").arg(limits::coordinate / 1000));
    return Edit{std::move(name), std::move(changes), std::move(selection), std::move(mergeKey)};
}

} // namespace trunnion
