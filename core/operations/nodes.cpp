#include "core/operations/nodes.h"

#include "core/model/hierarchy.h"
#include "core/model/node_properties.h"
#include "core/operations/routing.h"

namespace trunnion {
namespace {

bool canHold(const Node& node, const PropertyDescriptor& property) {
    if (property.subject == Subject::Internal)
        return true;
    if ((node.kind == NodeKind::Settings) != (property.subject == Subject::Settings))
        return false;
    if (node.kind == NodeKind::Instance && (&property == &property::colour || &property == &property::grounded))
        return true;
    return node.kind == NodeKind::Part || node.kind == NodeKind::Settings || property.subject == Subject::Anything;
}

/// "Move Strip", or "Move 3 things".
Text subjectOf(const Bench& bench, const NodeIds& ids) {
    const NodePtr& only = bench.environment().find(ids.size() == 1 ? ids.front() : NodeId());
    return only ? bench.document.labelOf(*only) : Text::tr("%n item(s)", nullptr, static_cast<int>(ids.size()));
}

} // namespace

Result<Edit> createParts(const Bench& bench, std::vector<NewPart> parts) {
    Workpiece work(bench);
    Text subject = Text::tr("%n part(s)", nullptr, static_cast<int>(parts.size()));
    if (parts.size() == 1)
        if (const auto definition = bench.document.definitionOf(parts.front().type))
            subject = (*definition)->name;
    NodeIds ids;
    for (NewPart& part : parts)
        ids.push_back(work.addPart(std::move(part)));
    return work.finish(Text::tr("Add %1").arg(subject), std::move(ids));
}

Result<Edit> setProperties(const Bench& bench, const NodeIds& ids, const std::vector<Assignment>& assignments,
                           const std::map<std::string, RawJson>& unknown) {
    Workpiece work(bench);
    if (!work.expect(ids))
        return work.finish({});
    std::vector<NodePtr> named;
    for (const NodeId& id : ids)
        named.push_back(bench.environment().find(id));
    const std::vector<NodePtr> contents = withContents(bench.environment(), ids);

    std::string mergeKey;
    for (const auto& [property, value] : assignments) {
        if (const auto valid = value ? property->check(*value) : Result<>(); !valid)
            return refuse(valid.error());
        const bool isOwn = property->subject == Subject::Anything || property->subject == Subject::Internal;
        bool held = false;
        for (const NodePtr& node : isOwn ? named : contents) {
            if (canHold(*node, *property)) {
                work.draft().edit(node->id).properties.assign(*property, value);
                held = true;
            }
        }
        if (!held && value &&
            std::ranges::any_of(named, [](const NodePtr& node) { return node->kind != NodeKind::Group; }))
            return refuse(Text::tr("\"%1\" does not apply to %2. Leave it out.")
                              .arg(std::string(property->key))
                              .arg(subjectOf(bench, ids)));
        // Switching something on and then off again is two deliberate steps, however quick.
        if (value && !std::holds_alternative<bool>(*value) && !std::holds_alternative<Choice>(*value) &&
            !std::holds_alternative<RouteStops>(*value))
            mergeKey += property->key;
    }
    for (const auto& [key, json] : unknown)
        for (const NodePtr& node : named)
            work.draft().edit(node->id).properties.unknown[key] = json;

    const Text what = assignments.empty() ? Text::tr("Properties") : assignments.front().property->label;
    return work.finish(Text::tr("Change %1").arg(what), {}, mergeKey);
}

Result<Edit> moveNodes(const Bench& bench, const NodeIds& ids, const Pose& motion) {
    Workpiece work(bench);
    work.move(ids, motion);
    const bool turns = motion.rotation != Pose().rotation;
    return work.finish((turns ? Text::tr("Rotate %1") : Text::tr("Move %1")).arg(subjectOf(bench, ids)), {},
                       turns ? "rotate" : "move");
}

Result<Edit> poseParts(const Bench& bench, const PartPoses& poses) {
    Workpiece work(bench);
    work.pose(poses);
    work.keepJoints(poses);
    return work.finish(Text::tr("Pose Mechanism"));
}

Result<Edit> deleteNodes(const Bench& bench, const NodeIds& ids) {
    Workpiece work(bench);
    NodeIds doomed = ids;
    // A submodel takes its instances with it.
    for (const NodeId& id : ids)
        if (const NodePtr& node = bench.environment().find(id); node && node->kind == NodeKind::Submodel) {
            if (!bench.scope.empty())
                return refuse(Text::tr("Finish editing the submodel before you delete one."));
            for (const auto& [otherId, other] : bench.environment().nodes())
                if (other->submodel == id)
                    doomed.push_back(otherId);
        }
    work.remove(doomed);
    dropRemovedStops(bench, work);
    return work.finish(Text::tr("Delete %1").arg(subjectOf(bench, ids)));
}

} // namespace trunnion
