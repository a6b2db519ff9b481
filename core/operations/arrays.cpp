#include "core/operations/arrays.h"

#include "core/assembly/connections.h"
#include "core/model/hierarchy.h"
#include "core/model/limits.h"
#include "core/model/transmission_properties.h"
#include "core/operations/copies.h"
#include "core/operations/routing.h"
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
    if (shape.route || &shape != other.definition ||
        !meet(part.pose.point(shape.mass.centre), other.pose.point(shape.mass.centre)))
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

/// Each added part that is not needed, with the one that stands in its place.
NodeIdTwins repeatsIn(const Bench& bench, const ChangeSet& changes) {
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
    NodeIdTwins repeated;
    for (const PartIndex index : added.all()) {
        const PlacedPart& part = added[index];
        const Box middle{part.bounds.centre(), part.bounds.centre()};
        const auto isThere = [&](PartIndex other) { return repeats(part, layout[other]) && inScope(other); };
        const auto isEarlier = [&](PartIndex other) { return other < index && repeats(part, added[other]); };
        const PartIndices old = layout.near(middle);
        const PartIndices fresh = added.near(middle);
        if (const auto there = std::ranges::find_if(old, isThere); there != old.end())
            repeated[part.node->id] = layout[*there].node->id;
        else if (const auto earlier = std::ranges::find_if(fresh, isEarlier); earlier != fresh.end())
            repeated[part.node->id] = added[*earlier].node->id;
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

int longestAxisOf(const Vec3& size) {
    return size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
}

/// Across the middle dimension of their bounds, a clear pitch apart.
Row sideBySide(const Layout& layout, const PartIndices& parts) {
    const Millimetres pitch = factsOf(layout[parts.front()].definition->system).pitch;
    Box bounds;
    for (const PartIndex part : parts)
        bounds.add(layout[part].bounds);
    Vec3 size = bounds.size();
    size[longestAxisOf(size)] = 0;
    const int axis = longestAxisOf(size);
    Row row;
    row.step[axis] = (std::ceil(size[axis] / pitch - 0.01) + 1) * pitch;
    return row;
}

/// The holes of other parts that share a bolt with `parts`.
std::vector<SocketRef> footingsOf(const Layout& layout, const PartIndices& parts) {
    const std::unordered_set<PartIndex> own(parts.begin(), parts.end());
    std::vector<SocketRef> footings;
    for (const PartIndex part : parts)
        for (const Engagement& pin : pinsIn(layout, part))
            for (const Engagement& other : holesOn(layout, pin.pin))
                if (!own.contains(other.hole.part) && layout[pin.pin].type == SocketType::Bolt)
                    footings.push_back(other.hole);
    return footings;
}

/// Each copy starts where the one before ends, or two clear holes on if they are bolted by one.
Row alongCarrier(const Layout& layout, const std::vector<SocketRef>& footings) {
    const auto lengthOf = [&](SocketRef hole) { return layout[hole.part].definition->bounds.size().x; };
    const PlacedPart& carrier = layout[std::ranges::max(footings, {}, lengthOf).part];
    const Ray line{carrier.pose.position, carrier.pose.direction(xAxis)};
    Span used{infinity, -infinity};
    for (const SocketRef hole : footings) {
        const Millimetres along = line.along(layout.axisOf(hole).origin);
        if (layout[hole.part].definition == carrier.definition)
            used = {std::min(used.from, along), std::max(used.to, along)};
    }
    const Millimetres pitch = factsOf(carrier.definition->system).pitch;
    const Millimetres step = (used.length() < pitch / 2 ? 3 : std::round(used.length() / pitch)) * pitch;
    const Millimetres ahead = carrier.definition->bounds.max.x - used.to;
    const Millimetres behind = used.from - carrier.definition->bounds.min.x;
    return {1 + static_cast<int>(std::max(ahead, behind) / step), line.direction * (ahead >= behind ? step : -step)};
}

} // namespace

Row likelyRow(const Bench& bench, const NodeIds& ids) {
    constexpr std::size_t mostPartsTraced = 1000;
    const Layout& layout = bench.layout();
    const PartIndices parts = bench.document.partsOf(ids, bench.scope);
    if (parts.empty())
        return {};
    if (parts.size() <= mostPartsTraced)
        if (const std::vector<SocketRef> footings = footingsOf(layout, parts); !footings.empty())
            if (const Row row = alongCarrier(layout, footings); row.count > 1)
                return row;
    return sideBySide(layout, parts);
}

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
    const NodeIdTwins repeated = repeatsIn(bench, edit.changes);
    std::erase_if(edit.changes, [&](const Change& change) { return repeated.contains(change.id()); });
    for (Change& change : edit.changes)
        if (change.after->properties.valueOf(property::route) != nullptr) {
            Node flexible = *change.after;
            repoint(flexible, repeated);
            change.after = std::make_shared<const Node>(std::move(flexible));
        }
    std::erase_if(*edit.selection, [&](const NodeId& id) { return repeated.contains(id); });
    if (std::ranges::none_of(edit.changes, [](const Change& change) { return change.after->isPlaced(); }))
        return refuse(Text::tr("Each copy would lie on a part that is there already. Put them elsewhere."));
    return edit;
}

} // namespace trunnion
