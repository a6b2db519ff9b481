#include "core/snapping/linking.h"

#include "core/assembly/connections.h"
#include "core/assembly/overlap.h"
#include "core/operations/bolting.h"
#include "core/operations/workpiece.h"
#include "core/snapping/floor.h"
#include "core/snapping/layering.h"

namespace trunnion {
namespace {

/// Refuses a link whose moved parts or bolts run into the parts that stay, or into the floor.
Result<> checkRoom(const Bench& bench, const Link& link) {
    const Layout& layout = bench.layout();
    std::vector<PlacedPart> arriving;
    std::set<PartIndex> leaving;
    for (const PlannedBolt& planned : link.bolts) {
        arriving.push_back(planned.preview(bench.document));
        if (planned.replaces)
            leaving.insert(*planned.replaces);
    }
    for (const auto& [part, pose] : link.moves)
        if (leaving.insert(part).second) {
            arriving.push_back(layout[part]);
            arriving.back().moveTo(pose);
        }
    for (const PlacedPart& part : arriving) {
        if (const auto other = firstOverlap(layout, part, [&](PartIndex stays) { return !leaving.contains(stays); }))
            return refuse(Text::tr("%1 would collide with %2. Choose other holes.")
                              .arg(part.label())
                              .arg(layout[*other].label()));
        if (depthBelowFloor(layout, part.exactBounds().min.z) > 0)
            return refuse(throughTheFloor());
    }
    return {};
}

Result<Link> linkFor(const Bench& bench, const BoltRequest& request, const Result<BoltPlan>& plan) {
    if (!plan)
        return refuse(plan.error());
    const Layout& layout = bench.layout();
    Stack stack{layout[request.first.part].definition->system, plan->line};
    for (const SocketRef hole : {request.first, request.second}) {
        const auto moved = std::ranges::find(plan->moves, hole.part, &PartPose::part);
        stack.insert({hole, *spanOnLine(plan->line, moved == plan->moves.end() ? layout[hole.part].pose : moved->pose,
                                        layout[hole])});
    }
    // Heads go underneath, as the ghost puts them.
    if (stack.line.direction.z < -0.5)
        stack = stack.reversed();
    Link link{plan->moves, {{stack, request.tightness}}, plan->closesLoop};
    if (link.closesLoop)
        if (const auto layered = chooseLayers(bench, {request.first.part, request.second.part}, link); !layered)
            return refuse(layered.error());
    return checkRoom(bench, link).map([&] { return link; });
}

bool movesFewParts(const Layout& layout, SocketRef first, SocketRef second) {
    constexpr std::size_t mostParts = 2000;
    const auto assemblyOf = [&](const PartIndices& parts) {
        std::size_t count = 0;
        return joinedTo(layout, parts, Joined::AtAll, [&](PartIndex) { return ++count > mostParts; });
    };
    const auto isAnchored = [&](const PartIndices& parts) {
        return std::ranges::any_of(parts, [&](PartIndex part) { return layout[part].grounded || part == first.part; });
    };
    if (const PartIndices moving = assemblyOf({second.part}); !isAnchored(moving))
        return moving.size() < mostParts;
    return assemblyOf({first.part, second.part}).size() < mostParts;
}

Result<Link> searchLink(const Bench& bench, SocketRef first, SocketRef second, Tightness tightness, Search search) {
    const Pose from = bench.layout().frameOf(first);
    const Degrees present =
        angleAbout(from.direction(zAxis), from.direction(xAxis), bench.layout().frameOf(second).direction(xAxis));
    const Degrees square(std::round(present.value / 90) * 90);
    BoltRequest request{first, second, tightness, square, std::nullopt, search};
    const Result<BoltPlan> plan = planBolt(bench, request);
    Result<Link> link = linkFor(bench, request, plan);
    if (link || !plan || plan->closesLoop)
        return link;
    for (const double turn : {90, -90, 180}) {
        request.angle = square + Degrees(turn);
        if (auto turned = linkFor(bench, request, planBolt(bench, request)))
            return turned;
    }
    return link;
}

} // namespace

Result<Link> previewLink(const Bench& bench, SocketRef first, SocketRef second, Tightness tightness) {
    return movesFewParts(bench.layout(), first, second) ? searchLink(bench, first, second, tightness, Search::Brief)
                                                        : refuse({});
}

Result<Link> planLink(const Bench& bench, SocketRef first, SocketRef second, Tightness tightness) {
    return searchLink(bench, first, second, tightness, Search::Whole);
}

Result<Edit> makeLink(const Bench& bench, const Link& link) {
    Workpiece work(bench);
    work.pose(link.moves);
    if (link.closesLoop)
        work.keepJoints(link.moves);
    for (const PlannedBolt& planned : link.bolts)
        fasten(bench, work, planned);
    return work.finish(link.closesLoop ? Text::tr("Close Linkage") : Text::tr("Bolt Together"));
}

} // namespace trunnion
