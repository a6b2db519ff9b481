#include "core/operations/submodels.h"

#include "core/base/default_names.h"
#include "core/geometry/distortion.h"
#include "core/model/expansion.h"
#include "core/model/hierarchy.h"
#include "core/model/ldraw_properties.h"
#include "core/model/node_properties.h"
#include "core/model/scene_properties.h"
#include "core/operations/copies.h"
#include "core/operations/groups.h"
#include "core/operations/repathing.h"
#include "core/operations/routing.h"

namespace trunnion {
namespace {

/// Adds a submodel and moves `members` into it. They must be known to exist.
NodeId enclose(const Bench& bench, Workpiece& work, const NodeIds& members, const std::string& name, NodeId id) {
    Node submodel{.id = std::move(id), .kind = NodeKind::Submodel};
    submodel.properties.set(property::name, name);
    NodeId added = work.add(std::move(submodel));
    ExpansionGauge gauge(bench.environment());
    for (const NodeId& member : outermost(bench.environment(), members)) {
        const Node& node = bench.environment().at(member);
        if (!node.isPlaced() && node.kind != NodeKind::Group) {
            work.fail(Text::tr("%1 cannot go into a submodel. Leave it out of the selection.")
                          .arg(mention(bench.document, node)));
            break;
        }
        const auto size = gauge.sizeOf(node.kind == NodeKind::Instance ? node.submodel : member);
        if (const auto fits = ExpansionGauge::check({size.parts, size.depth + 2 + bench.scope.size()}); !fits)
            work.fail(fits.error());
        work.draft().edit(member).parent = added;
    }
    return added;
}

std::string unusedName(const Environment& environment) {
    std::set<std::string> taken;
    for (const auto& [sequence, node] : environment.childrenOf({}))
        if (node->kind == NodeKind::Submodel)
            taken.insert(node->get(property::name));
    for (std::size_t number = taken.size() + 1;; ++number)
        if (std::string name = submodelName(std::to_string(number)).english(); !taken.contains(name))
            return name;
}

/// Gives the copy of one of an instance's contents what it had through the instance.
void inherit(const Node& instance, const NodeId& original, Node& copy) {
    if (!copy.isPlaced())
        return;
    copy.properties.set(property::step, instance.get(property::step));
    copy.properties.set(property::inScene, instance.get(property::inScene));
    if (instance.get(property::grounded))
        copy.properties.set(property::grounded, true);
    if (const auto colour = instance.properties.find(property::colour);
        colour && !copy.properties.find(property::colour))
        copy.properties.set(property::colour, *colour);
    const Pose own = copy.pose;
    for (const auto& [path, motion] : instance.posed) {
        if (path.front() != original)
            continue;
        if (const std::vector<NodeId> rest(path.begin() + 1, path.end()); rest.empty())
            copy.pose = motion * own;
        else
            copy.posed[rest] = own.inverse() * motion * own * copy.posed[rest];
    }
    if (const Mat3 outer = distortionOf(instance.properties); outer != Mat3(1)) {
        const auto whole = decompose(outer * glm::mat3_cast(copy.pose.rotation) * distortionOf(copy.properties));
        copy.pose = {outer * copy.pose.position, whole.rotation};
        setDistortion(copy.properties, rounded(whole.distortion, 1e-6));
    }
    copy.pose = instance.pose * copy.pose;
}

} // namespace

Result<> canPlace(const Bench& bench, const NodeId& submodel) {
    const NodePtr& node = bench.environment().find(submodel);
    if (!node || node->kind != NodeKind::Submodel)
        return refuse(Text::tr("There is no submodel with the id \"%1\". Check its spelling.").arg(submodel.text()));
    const NodeId holder = submodelAt(bench.environment(), bench.scope);
    if (holder && ExpansionGauge::uses(bench.environment(), submodel, holder))
        return refuse(Text::tr("%1 would contain itself, through %2. Place it outside itself.")
                          .arg(mention(bench.document, bench.environment().at(holder)))
                          .arg(mention(bench.document, *node)));
    return {};
}

Result<Edit> defineSubmodel(const Bench& bench, const NodeIds& members, const std::string& name, NodeId id) {
    Workpiece work(bench);
    if (work.expect(members))
        for (const NodeId& member : members)
            if (submodelOf(bench.environment(), bench.environment().at(member)))
                work.fail(Text::tr("\"%1\" belongs to a submodel already. Leave it out of the selection.")
                              .arg(member.text()));
    if (work.expect(members))
        enclose(bench, work, members, name, std::move(id));
    return work.finish(Text::tr("Define Submodel"));
}

Result<Edit> makeSubmodel(const Bench& bench, const NodeIds& members, const std::string& name) {
    Workpiece work(bench);
    const PartIndices parts = bench.document.partsOf(members, bench.scope);
    if (!work.expect(members) || parts.empty()) {
        work.fail(Text::tr("Select the parts to make a submodel of."));
        return work.finish({});
    }
    // The submodel's origin is that of its first part, so that it is on the hole grid.
    const Vec3 origin = work.toScope().point(bench.layout()[parts.front()].pose.position);
    StepNumber finished(1);
    std::set<NodeId> scenes;
    NodeIdSet moved;
    for (const NodePtr& node : withContents(bench.environment(), members)) {
        moved.insert(node->id);
        if (node->isPlaced()) {
            work.draft().edit(node->id).pose.position -= origin;
            scenes.insert(node->get(property::inScene));
            finished = std::max(finished, node->get(property::step));
        }
    }
    const NodeId submodel = enclose(bench, work, members, name.empty() ? unusedName(bench.environment()) : name, {});
    const NodeId instance = work.add({.kind = NodeKind::Instance,
                                      .parent = commonParent(bench, outermost(bench.environment(), members)),
                                      .submodel = submodel,
                                      .pose = {origin}});
    work.draft().edit(instance).properties.set(property::step, finished);
    if (scenes.size() == 1)
        work.draft().edit(instance).properties.set(property::inScene, *scenes.begin());
    const Enclosed enclosed{std::move(moved), instance};
    routeIntoInstance(bench, work, enclosed);
    pairIntoInstance(bench, work, enclosed);
    scriptIntoInstance(bench, work, enclosed);
    return work.finish(Text::tr("Make Submodel"), NodeIds{instance});
}

Result<Edit> placeSubmodel(const Bench& bench, Node instance) {
    if (const auto allowed = canPlace(bench, instance.submodel); !allowed)
        return refuse(allowed.error());
    Workpiece work(bench);
    const Text name = Text::tr("Place %1").arg(bench.document.labelOf(bench.environment().at(instance.submodel)));
    instance.kind = NodeKind::Instance;
    instance.parent = {};
    if (!instance.properties.find(property::step))
        instance.properties.set(property::step, StepNumber(bench.document.stepCursor().step));
    instance.pose = work.toScope() * instance.pose;
    const NodeId id = work.add(std::move(instance));
    return work.finish(name, NodeIds{id});
}

Result<Edit> unpackInstances(const Bench& bench, const NodeIds& ids) {
    Workpiece work(bench);
    if (!work.expect(ids))
        return work.finish({});
    const Environment& environment = bench.environment();
    NodeIds groups;
    Unpacked unpacked;
    NodeIdTwins groupOf;
    for (const NodeId& id : outermost(environment, ids)) {
        const Node& instance = environment.at(id);
        if (instance.kind != NodeKind::Instance)
            continue;
        Node group{.kind = NodeKind::Group, .parent = instance.parent};
        const Node& named = instance.get(property::name).empty() ? environment.at(instance.submodel) : instance;
        group.properties.set(property::name, named.get(property::name));
        group.properties.set(property::hidden, instance.get(property::hidden));
        groups.push_back(work.add(std::move(group)));
        const NodeIdTwins copies = copyContents(bench, work, environment, instance.submodel, groups.back());
        unpacked[id] = copies;
        groupOf[id] = groups.back();
        for (const auto& [original, copy] : copies)
            inherit(instance, original, work.draft().edit(copy));
        work.remove(std::span(&id, 1));
    }
    routeOutOfInstances(bench, work, unpacked);
    pairOutOfInstances(bench, work, unpacked);
    scriptOutOfInstances(bench, work, unpacked, groupOf);
    opposeCopies(bench, work, unpacked);
    if (groups.empty())
        work.fail(Text::tr("Select a placed submodel to unpack."));
    return work.finish(Text::tr("Unpack Submodel"), groups);
}

} // namespace trunnion
