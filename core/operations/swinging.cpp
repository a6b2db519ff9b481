#include "core/operations/swinging.h"

#include "core/operations/stacks.h"
#include "core/operations/workpiece.h"

namespace trunnion {
namespace {

// The search for a bolt to swing about stays near the part, so that it is quick in a model of any size.
constexpr std::size_t mostSwingingParts = 2000;
constexpr std::size_t mostBoltsTried = 24;

/// The pins in a part's holes, and the parts on its pins.
PartIndices neighboursOf(const Layout& layout, PartIndex part) {
    PartIndices neighbours;
    for (const Engagement& pin : pinsIn(layout, part))
        neighbours.push_back(pin.pin.part);
    for (std::uint32_t i = 0; i < layout[part].definition->sockets.size(); ++i)
        if (const SocketRef pin{part, SocketIndex(i)}; isPin(layout[pin].type))
            for (const Engagement& hole : holesOn(layout, pin))
                neighbours.push_back(hole.hole.part);
    return neighbours;
}

/// The parts that would turn with `part` about `bolt`; nothing if other bolts, a rod or the ground hold them.
std::optional<Swing> swingAbout(const Layout& layout, PartIndex part, PartIndex bolt) {
    PartIndices standing = neighboursOf(layout, bolt);
    PartIndices parts{part};
    std::unordered_set seen{part, bolt};
    for (std::size_t next = 0; next < parts.size(); ++next) {
        std::erase(standing, parts[next]);
        if (standing.empty() || layout[parts[next]].grounded || parts.size() > mostSwingingParts)
            return std::nullopt;
        for (const PartIndex neighbour : neighboursOf(layout, parts[next]))
            if (seen.insert(neighbour).second)
                parts.push_back(neighbour);
    }
    if (standing == neighboursOf(layout, bolt))
        return std::nullopt;
    std::ranges::sort(parts);
    return Swing{bolt, layout.axisOf({bolt, SocketIndex(0)}), std::move(parts)};
}

/// It starts level with `axis`, so that distances along the two compare.
Ray parallelThrough(const Ray& axis, const Vec3& point) {
    return {point - axis.direction * axis.along(point), axis.direction};
}

/// A free hole that is parallel to a swing's axis.
struct Circling {
    SocketRef hole;
    Millimetres radius = 0;
    Span span; ///< Along the swing's axis.
};

/// Innermost first.
std::vector<Circling> circlingHoles(const Layout& layout, const Swing& swing, const PartIndices& parts,
                                    Millimetres within) {
    const PartSystem system = layout[swing.bolt].definition->system;
    std::vector<Circling> holes;
    for (const PartIndex part : parts) {
        for (std::uint32_t i = 0; i < layout[part].definition->sockets.size(); ++i) {
            const SocketRef hole{part, SocketIndex(i)};
            const Ray axis = layout.axisOf(hole);
            const Millimetres radius = swing.axis.distanceTo(axis.origin);
            const auto span = spanOnLine(parallelThrough(swing.axis, axis.origin), layout[part].pose, layout[hole]);
            if (span && radius > 1 && radius < within && takesBolt(layout[hole], system) && !occupantOf(layout, hole))
                holes.push_back({hole, radius, *span});
        }
    }
    std::ranges::stable_sort(holes, {}, &Circling::radius);
    return holes;
}

std::optional<SwingStop> stopFor(const Layout& layout, const Swing& swing, const Circling& own, const Circling& other) {
    if (const Millimetres gap = -own.span.overlap(other.span); gap < -0.05 || gap > mostPacking)
        return std::nullopt;
    // The bolt goes where the round hole is, and wherever that brings it in a slot.
    const Millimetres radius =
        layout[own.hole].travel > 0 && layout[other.hole].travel == 0 ? other.radius : own.radius;
    const auto from = pointAtRadius(layout, own.hole, swing.axis, radius);
    const auto to = pointAtRadius(layout, other.hole, swing.axis, radius);
    if (!from || !to)
        return std::nullopt;
    const Ray& axis = swing.axis;
    return SwingStop{angleAbout(axis.direction, *from - axis.origin, *to - axis.origin),
                     parallelThrough(axis, *to),
                     {std::min(own.span.from, other.span.from), std::max(own.span.to, other.span.to)}};
}

void turn(const Bench& bench, Workpiece& work, const Swing& swing, Degrees angle) {
    PartPoses poses;
    for (const PartIndex part : swing.parts)
        poses.push_back({part, turnAbout(swing.axis, angle) * bench.layout()[part].pose});
    work.pose(poses);
    work.keepJoints(poses);
}

} // namespace

Result<std::vector<Swing>> swingsOf(const Bench& bench, PartIndex part) {
    const Layout& layout = bench.layout();
    if (layout[part].definition->isBolt())
        return refuse(Text::tr("Click the part to swing, not its bolt."));
    if (layout[part].grounded)
        return refuse(Text::tr("%1 is grounded. Swing the other part, or unground it.").arg(layout[part].label()));
    PartIndices bolts;
    joinedTo(layout, std::span(&part, 1), Joined::AtAll, [&](PartIndex next) {
        if (layout[next].definition->isBolt())
            bolts.push_back(next);
        return bolts.size() == mostBoltsTried;
    });
    std::vector<Swing> swings;
    for (const PartIndex bolt : bolts)
        if (auto swing = swingAbout(layout, part, bolt))
            swings.push_back(std::move(*swing));
    if (swings.empty())
        return refuse((bolts.empty()
                           ? Text::tr("%1 has no bolt to swing about. Bolt it by one hole first.")
                           : Text::tr("%1 cannot swing about any one bolt. Take out the others that hold it."))
                          .arg(layout[part].label()));
    std::ranges::stable_sort(swings, {}, [](const Swing& swing) { return swing.parts.size(); });
    return swings;
}

std::vector<SwingStop> stopsOf(const Bench& bench, const Swing& swing) {
    constexpr Millimetres longestSlot = 2 * halfInch;
    const Layout& layout = bench.layout();
    const std::vector<Circling> own = circlingHoles(layout, swing, swing.parts, infinity);
    if (own.empty())
        return {};
    const Millimetres reach = own.back().radius + longestSlot;
    Box swept;
    for (const Circling& hole : own)
        swept.add(swing.axis.at(hole.span.middle()));
    const Vec3 disc = glm::sqrt(glm::max(1.0 - swing.axis.direction * swing.axis.direction, 0.0)) * reach;
    PartIndices around = layout.near(Box{swept.min - disc, swept.max + disc}.grown(mostPacking + 2));
    const PartFilter inScope = inScopeOf(bench);
    std::erase_if(around, [&](PartIndex part) { return swing.moves(part) || !inScope(part) || layout[part].hidden; });
    const std::vector<Circling> others = circlingHoles(layout, swing, around, reach);

    // In hundredths of a degree. Holes come innermost first, so the outermost pair has the last word.
    std::map<long, SwingStop> byAngle;
    for (const Circling& hole : own) {
        auto other = std::ranges::lower_bound(others, hole.radius - longestSlot, {}, &Circling::radius);
        for (; other != others.end() && other->radius < hole.radius + longestSlot; ++other)
            if (const auto stop = stopFor(layout, swing, hole, *other))
                byAngle.insert_or_assign(std::lround(stop->angle.value * 100 + 36000) % 36000, *stop);
    }
    std::vector<SwingStop> stops;
    stops.reserve(byAngle.size());
    for (const auto& [angle, stop] : byAngle)
        stops.push_back(stop);
    std::ranges::sort(stops, {}, &SwingStop::angle);
    return stops;
}

Result<Edit> swingBy(const Bench& bench, const Swing& swing, Degrees angle) {
    Workpiece work(bench);
    turn(bench, work, swing, angle);
    return work.finish(Text::tr("Swing"));
}

Result<Edit> swingAndBolt(const Bench& bench, const Swing& swing, const SwingStop& stop) {
    const Layout& layout = bench.layout();
    const PartSystem system = layout[swing.bolt].definition->system;
    const PartFilter inScope = inScopeOf(bench);
    const PartFilter stands = [&](PartIndex part) { return !swing.moves(part) && inScope(part); };
    const Ray before{turnAbout(swing.axis, -stop.angle).point(stop.line.origin), stop.line.direction};
    Stack stack = stackOn(layout, system, stop.line, stop.grip, stands);
    for (const HoleOnLine& layer :
         stackOn(layout, system, before, stop.grip, [&](PartIndex part) { return swing.moves(part); }).layers)
        stack.insert(layer);
    const std::optional<Stack> roomy = withRoomForBolt(bench.document, stack, stands);
    if (!roomy)
        return refuse(Text::tr("There is no room for a bolt in that hole. Choose another."));
    Workpiece work(bench);
    turn(bench, work, swing, stop.angle);
    work.addPart(roomy->bolt());
    return work.finish(Text::tr("Swing and Bolt"));
}

} // namespace trunnion
