#include "core/operations/bolting.h"

#include "core/assembly/connections.h"
#include "core/kinematics/kinematics.h"
#include "core/operations/fastening.h"
#include "core/operations/workpiece.h"

namespace trunnion {
namespace {

Result<> checkHole(const Bench& bench, SocketRef hole, PartSystem system) {
    const Layout& layout = bench.layout();
    const Text part = mention(bench.document, *layout[hole.part].node);
    if (isPin(layout[hole].type))
        return refuse(Text::tr("%1 has no hole there. Choose another hole.").arg(part));
    const auto occupancy = occupantOf(layout, hole) ? Occupancy::Occupied : Occupancy::Free;
    return accepts(layout[hole], shankOf(system), occupancy).map_error([&](const Text& reason) {
        return Text::tr("%1, hole %2: %3").arg(part).arg(slot(hole.socket)).arg(reason);
    });
}

Pose poseAfter(const Layout& layout, const PartPoses& moves, PartIndex part) {
    const auto moved = std::ranges::find(moves, part, &PartPose::part);
    return moved == moves.end() ? layout[part].pose : moved->pose;
}

/// The plan in which the bolt spans both holes where `moves` leaves them.
Result<BoltPlan> spanning(const Layout& layout, const BoltRequest& request, PartPoses moves, Millimetres miss) {
    const Pose first = poseAfter(layout, moves, request.first.part);
    const Pose second = poseAfter(layout, moves, request.second.part);
    const Socket& hole = layout[request.first];
    // In a slot, the bolt goes wherever the other hole is.
    const Vec3 other = first.inverse().point(second.point(layout[request.second].origin));
    const Millimetres slide = std::clamp(glm::dot(other - hole.origin, hole.across), -hole.travel, hole.travel);
    const Ray line{first.point(hole.origin + hole.across * slide), first.direction(hole.axis)};
    const auto span = spanOnLine(line, second, layout[request.second]);
    if (span)
        return BoltPlan{std::move(moves), line, {std::min(0.0, span->from), std::max(hole.length, span->to)}};
    if (miss <= axisTolerance)
        return refuse(
            Text::tr("Those holes are not parallel, and no joint can turn them to be. Join them with a bracket."));
    return refuse(Text::tr("Those holes miss by %1 mm, however the joints move. Try another hole or length.")
                      .arg(std::round(miss * 100) / 100));
}

/// Whether a joint's pin stands where the plan's bolt is to go.
bool isBlocked(const Layout& layout, const Structure& structure, const BoltPlan& plan) {
    return std::ranges::any_of(structure.joints, [&](const Joint& joint) {
        const Vec3 centre =
            (poseAfter(layout, plan.moves, joint.pin) * layout[joint.pin].pose.inverse()).point(joint.axis.origin);
        return plan.line.distanceTo(centre) < 2 * joint.pinRadius &&
               plan.grip.overlap({plan.line.along(centre), plan.line.along(centre)}) >= 0;
    });
}

Result<BoltPlan> posedToClose(const Layout& layout, const BoltRequest& request) {
    const std::array ends{request.first.part, request.second.part};
    const PartIndices assembly = joinedTo(layout, ends, Joined::AtAll);
    const Structure structure = deriveStructure(layout, assembly);
    // Where nothing is grounded, what was built first stays, so that a chassis does not tilt.
    const PartIndex base = std::ranges::min(assembly, {}, [&](PartIndex part) { return layout[part].order; });
    constexpr std::size_t fewJoints = 6;
    constexpr std::size_t mostJointsTriedBriefly = 24;
    const bool brief = request.search == Search::Brief && structure.joints.size() > fewJoints;
    if (brief && structure.joints.size() > mostJointsTriedBriefly)
        return refuse({});
    const auto closedAfterTurning = [&](std::optional<JointIndex> joint) {
        Poser poser(layout, structure, base);
        if (joint)
            poser.turn(*joint, Degrees(60));
        const std::optional<Millimetres> miss =
            brief ? poser.alignBriefly(request.first, request.second) : poser.align(request.first, request.second);
        return miss ? spanning(layout, request, poser.poses(), *miss) : refuse({});
    };
    // A kite that starts folded can close with two of its pivots on one axis. From another start it opens out.
    Result<BoltPlan> nearest = closedAfterTurning(std::nullopt);
    if (nearest && isBlocked(layout, structure, *nearest))
        for (std::size_t joint = 0; joint < std::min<std::size_t>(structure.joints.size(), 8); ++joint)
            if (auto other = closedAfterTurning(JointIndex(joint));
                other ? !isBlocked(layout, structure, *other) : other.error().empty())
                return other;
    return nearest;
}

Result<BoltPlan> closeLoop(const Layout& layout, const BoltRequest& request) {
    const auto isFirst = [&](PartIndex part) { return part == request.first.part; };
    const bool rigid = isFirst(joinedTo(layout, std::span(&request.second.part, 1), Joined::Rigidly, isFirst).back());
    const Millimetres apart = layout.axisOf(request.first).distanceTo(layout.axisOf(request.second).origin);
    Result<BoltPlan> plan = rigid ? spanning(layout, request, {}, apart) : posedToClose(layout, request);
    if (plan)
        plan->closesLoop = true;
    return plan;
}

/// A script leaves parts that it has not placed yet in a heap at the origin, where the bolt would catch them.
NodeIds heapedParts(const Layout& layout, const BoltRequest& request, const BoltPlan& plan) {
    NodeIds heap;
    for (const auto& [hole, span] : holesAlong(layout, plan.line, plan.grip)) {
        const PlacedPart& part = layout[hole.part];
        if (hole.part != request.first.part && hole.part != request.second.part && !part.grounded && !part.locked &&
            part.instances.empty() && span.overlap({0, layout[request.first].length}) > axisTolerance &&
            pinsIn(layout, hole.part).empty())
            heap.push_back(part.node->id);
    }
    return heap;
}

} // namespace

Result<BoltPlan> planBolt(const Bench& bench, const BoltRequest& request) {
    const Layout& layout = bench.layout();
    const PartSystem system = layout[request.first.part].definition->system;
    if (request.first.part == request.second.part)
        return refuse(Text::tr("A bolt needs holes in two different parts. Choose a hole of another part."));
    for (const SocketRef hole : {request.first, request.second})
        if (const auto free = checkHole(bench, hole, system); !free)
            return refuse(free.error());

    const auto isGrounded = [&](PartIndex part) { return layout[part].grounded; };
    PartIndices moving = joinedTo(layout, std::span(&request.second.part, 1), Joined::AtAll,
                                  [&](PartIndex part) { return part == request.first.part; });
    if (moving.back() == request.first.part)
        return closeLoop(layout, request);

    const Millimetres gap = request.gap.value_or(defaultGap(system, request.tightness));
    const Pose seat = layout.frameOf(request.first) * Pose{zAxis * (layout[request.first].length + gap)} *
                      turnAbout({}, request.angle);
    Pose motion = seat * layout.frameOf(request.second).inverse();
    if (std::ranges::any_of(moving, isGrounded)) {
        moving = joinedTo(layout, std::span(&request.first.part, 1), Joined::AtAll);
        if (std::ranges::any_of(moving, isGrounded))
            return closeLoop(layout, request);
        motion = motion.inverse();
    }
    PartPoses moves;
    for (const PartIndex part : moving)
        moves.push_back({part, motion * layout[part].pose});
    return spanning(layout, request, std::move(moves), 0);
}

Result<Edit> boltHoles(const Bench& bench, const BoltRequest& request) {
    const auto plan = planBolt(bench, request);
    if (!plan)
        return refuse(plan.error());
    const Layout& layout = bench.layout();
    const PartSystem system = layout[request.first.part].definition->system;
    Workpiece work(bench);
    work.pose(plan->moves);
    if (plan->closesLoop)
        work.keepJoints(plan->moves);

    const NodeIds heap = heapedParts(layout, request, *plan);
    Box heaped;
    for (const PartIndex part : bench.document.partsOf(heap))
        heaped.add(layout[part].bounds);
    if (!heap.empty())
        work.move(heap, {yAxis * (layout.bounds().min.y - heaped.max.y - halfInch)});
    work.addPart(boltFor(system, plan->line, plan->grip, request.tightness));
    return work.finish(request.tightness == Tightness::Hinge ? Text::tr("Add Pivot") : Text::tr("Add Bolt"));
}

} // namespace trunnion
