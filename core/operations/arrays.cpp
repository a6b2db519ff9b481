#include "core/operations/arrays.h"

#include "core/assembly/connections.h"
#include "core/model/hierarchy.h"
#include "core/model/limits.h"
#include "core/operations/copies.h"
#include "core/operations/stacks.h"

namespace trunnion {
namespace {

bool shareAHole(const PlacedPart& bolt, const PlacedPart& other) {
    const Socket& shank = bolt.definition->sockets.front();
    const auto span = spanOnLine(bolt.axisOf(shank), other.pose, other.definition->sockets.front());
    return span && span->overlap({0, shank.length}) > 0;
}

/// Whether one part could be taken for the other, whichever way round a symmetrical one lies.
bool repeats(const PlacedPart& part, const PlacedPart& other) {
    if (part.definition->isBolt() && other.definition->isBolt())
        return shareAHole(part, other);
    const auto meet = [](const Vec3& a, const Vec3& b) { return glm::distance(a, b) < axisTolerance; };
    const PartDefinition& shape = *part.definition;
    if (&shape != other.definition || !meet(part.pose.point(shape.mass.centre), other.pose.point(shape.mass.centre)))
        return false;
    const auto isMatched = [&](const Socket& ours) {
        const Vec3 middle = other.pose.inverse().point(part.axisOf(ours).at(ours.length / 2));
        return std::ranges::any_of(shape.sockets, [&](const Socket& theirs) {
            return meet(middle, theirs.origin + theirs.axis * (theirs.length / 2));
        });
    };
    return meet(part.bounds.size(), other.bounds.size()) &&
           (shape.sockets.empty() || (isMatched(shape.sockets.front()) && isMatched(shape.sockets.back())));
}

std::unordered_set<NodeId> repeatsIn(const Bench& bench, const ChangeSet& changes) {
    const Pose frame = frameOf(bench.environment(), bench.scope);
    std::unordered_set<NodeId> definitions;
    Layout added;
    for (const auto& [before, node] : changes) {
        if (node->kind == NodeKind::Submodel || definitions.contains(node->parent))
            definitions.insert(node->id);
        else if (node->kind == NodeKind::Part)
            added.add(bench.document.placed(node, frame * node->pose));
    }
    added.reindex();

    const Layout& layout = bench.layout();
    const PartFilter inScope = inScopeOf(bench);
    std::unordered_set<NodeId> repeated;
    for (const PartIndex index : added.all()) {
        const PlacedPart& part = added[index];
        const Box middle{part.bounds.centre(), part.bounds.centre()};
        const auto isThere = [&](PartIndex other) { return repeats(part, layout[other]) && inScope(other); };
        const auto isEarlier = [&](PartIndex other) { return other < index && repeats(part, added[other]); };
        if (std::ranges::any_of(layout.near(middle), isThere) || std::ranges::any_of(added.near(middle), isEarlier))
            repeated.insert(part.node->id);
    }
    return repeated;
}

Result<Edit> arrayed(const Bench& bench, const NodeIds& ids, int count, const std::function<Pose(double)>& motionOf,
                     Text name) {
    if (ids.empty())
        return refuse(Text::tr("Select the parts to repeat."));
    if (count < 2 || static_cast<std::size_t>(count) > limits::parts)
        return refuse(Text::tr("An array needs a count from 2 to %1.").arg(limits::parts));
    std::vector<Pose> motions;
    for (int i = 1; i < count; ++i)
        motions.push_back(motionOf(i));
    return insertCopies(bench, *extractNodes(bench, ids), motions).and_then([&](Edit edit) {
        edit.name = std::move(name);
        edit.selection->insert(edit.selection->begin(), ids.begin(), ids.end());
        return withoutRepeats(bench, std::move(edit));
    });
}

} // namespace

Result<Edit> linearArray(const Bench& bench, const NodeIds& ids, int count, const Vec3& step) {
    if (glm::length(step) < axisTolerance)
        return refuse(Text::tr("Give a step, or the copies would all lie in one place."));
    return arrayed(
        bench, ids, count, [&](double steps) { return Pose{step * steps}; }, Text::tr("Linear Array"));
}

Result<Edit> circularArray(const Bench& bench, const NodeIds& ids, int count, const Ray& axis, Degrees sweep) {
    if (sweep == Degrees(0))
        return refuse(Text::tr("Give an angle, or the copies would all lie in one place."));
    const double gaps = std::abs(sweep.value) >= 360 ? count : count - 1;
    return arrayed(
        bench, ids, count, [&](double steps) { return turnAbout(axis, sweep * (steps / gaps)); },
        Text::tr("Circular Array"));
}

Result<Edit> withoutRepeats(const Bench& bench, Edit edit) {
    const std::unordered_set<NodeId> repeated = repeatsIn(bench, edit.changes);
    std::erase_if(edit.changes, [&](const Change& change) { return repeated.contains(change.id()); });
    std::erase_if(*edit.selection, [&](const NodeId& id) { return repeated.contains(id); });
    if (std::ranges::none_of(edit.changes, [](const Change& change) { return change.after->isPlaced(); }))
        return refuse(Text::tr("Each copy would lie on a part that is there already. Put them elsewhere."));
    return edit;
}

} // namespace trunnion
