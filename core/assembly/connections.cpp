#include "core/assembly/connections.h"

#include "core/assembly/heaps.h"
#include "core/assembly/moulded/press_fits.h"
#include "core/assembly/yokes.h"
#include "core/model/node_properties.h"

#include <unordered_set>

namespace trunnion {
namespace {

/// `line` is in the frame of the hole's part.
std::optional<Span> spanOnLocalLine(const Ray& line, const Socket& hole) {
    const double parallelCosine = hole.play > 0 ? 0.9986 : 0.9999;
    const Millimetres tolerance = std::max(axisTolerance, hole.play);
    const double cosine = glm::dot(line.direction, hole.axis);
    if (std::abs(cosine) < parallelCosine)
        return std::nullopt;
    const Vec3 middle = hole.origin + hole.axis * (hole.length / 2);
    const Millimetres along = line.along(middle);
    Vec3 miss = line.at(along) - middle;
    miss -= hole.across * std::clamp(glm::dot(miss, hole.across), -hole.travel, hole.travel);
    if (glm::dot(miss, miss) > tolerance * tolerance)
        return std::nullopt;
    return Span{along - hole.length / 2, along + hole.length / 2};
}

Ray inFrameOf(const Pose& pose, const Ray& line) {
    const Pose back = pose.inverse();
    return {back.point(line.origin), back.direction(line.direction)};
}

/// A hole that a pin only grazes is not on it.
bool covers(const Span& pin, const Span& hole) {
    return pin.overlap(hole) > std::min(hole.length() / 2, 1.0);
}

template <class Visit>
void forEachPin(const Layout& layout, PartIndex part, Visit visit) {
    const std::vector<Socket>& sockets = layout[part].definition->sockets;
    for (std::uint32_t i = 0; i < sockets.size(); ++i)
        if (isPin(sockets[i].type))
            visit(SocketRef{part, SocketIndex(i)});
}

/// The parts whose pins may be in this one's holes.
PartIndices neighboursOf(const Layout& layout, PartIndex part) {
    PartIndices near = layout.near(layout[part].bounds);
    const PartIndices heaped = removeHeaps(layout, near);
    return std::ranges::count(heaped, part) > 0 ? PartIndices() : near;
}

} // namespace

std::optional<Span> spanOnLine(const Ray& line, const Pose& partPose, const Socket& hole) {
    return spanOnLocalLine(inFrameOf(partPose, line), hole);
}

std::vector<HoleOnLine> holesAlong(const Layout& layout, const Ray& line, const Span& stretch) {
    Box reach;
    reach.add(line.at(stretch.from));
    reach.add(line.at(stretch.to));
    std::vector<HoleOnLine> holes;
    for (const PartIndex part : layout.near(reach.grown(axisTolerance))) {
        const std::vector<Socket>& sockets = layout[part].definition->sockets;
        const Ray local = inFrameOf(layout[part].pose, line);
        for (std::uint32_t i = 0; i < sockets.size(); ++i) {
            const auto span = isPin(sockets[i].type) ? std::nullopt : spanOnLocalLine(local, sockets[i]);
            if (span && covers(stretch, *span))
                holes.push_back({{part, SocketIndex(i)}, *span});
        }
    }
    // Rounded, so that noise does not decide the order of parts that overlap.
    std::ranges::sort(holes, {}, [&](const HoleOnLine& on) {
        return std::tuple(std::round(on.span.middle() * 1e4), layout[on.hole.part].order, on.hole.socket);
    });
    return holes;
}

std::vector<Engagement> holesOn(const Layout& layout, const PlacedPart& part, SocketRef pin) {
    const Socket& shank = part.definition->socket(pin.socket);
    if (isMoulded(*part.definition))
        return pressFitsOf(layout, part, pin.part, pin.socket);
    Span stretch{0, shank.length};
    if (shank.type == SocketType::Bolt)
        stretch.to = std::min(stretch.to, part.node->properties.find(property::grip).value_or(infinity));
    std::vector<Engagement> engagements;
    for (const auto& [hole, span] : holesAlong(layout, part.axisOf(shank), stretch))
        if (&layout[hole.part] != &part && accepts(layout[hole], shank))
            engagements.push_back({pin, hole, span});
    return engagements;
}

std::vector<Engagement> holesOn(const Layout& layout, SocketRef pin) {
    return holesOn(layout, layout[pin.part], pin);
}

std::vector<Engagement> pinsIn(const Layout& layout, PartIndex part) {
    std::vector<Engagement> engagements;
    for (const PartIndex other : neighboursOf(layout, part))
        forEachPin(layout, other, [&](SocketRef pin) {
            for (const Engagement& engagement : holesOn(layout, pin))
                if (engagement.hole.part == part)
                    engagements.push_back(engagement);
        });
    return engagements;
}

std::optional<SocketRef> occupantOf(const Layout& layout, SocketRef hole) {
    const Socket& socket = layout[hole];
    const Vec3 middle = layout.axisOf(hole).at(socket.length / 2);
    std::optional<SocketRef> occupant;
    for (const PartIndex other : layout.near(Box{middle, middle}.grown(socket.length / 2 + socket.travel)))
        forEachPin(layout, other, [&](SocketRef pin) {
            const auto span = spanOnLine(layout.axisOf(pin), layout[hole.part].pose, socket);
            if (other != hole.part && span && covers({0, layout[pin].length}, *span))
                occupant = pin;
        });
    return occupant;
}

PartIndex ownerOf(const Layout& layout, const Engagement& engagement) {
    const bool bossOnRod = layout[engagement.pin].type != SocketType::Bolt && isBore(layout[engagement.hole].type);
    return bossOnRod ? engagement.hole.part : engagement.pin.part;
}

bool isGuide(const Socket& hole) {
    constexpr Millimetres longestAdjustment = 3.2;
    return hole.travel > longestAdjustment;
}

bool isBore(SocketType hole) {
    return hole == SocketType::Boss || hole == SocketType::KeyedBore || hole == SocketType::Thread;
}

const Engagement& seatAmong(const Layout& layout, std::span<const Engagement> holes) {
    const auto seat = std::ranges::find_if(holes, [&](const Engagement& hole) { return !isGuide(layout[hole.hole]); });
    return seat == holes.end() ? holes.front() : *seat;
}

bool isRigid(const Layout& layout, const Engagement& engagement, bool isSeat) {
    const bool isBolt = layout[engagement.pin].type == SocketType::Bolt;
    if (isBolt && isSeat)
        return true;
    const Node& owner = *layout[ownerOf(layout, engagement)].node;
    if (const JointOverride forced = owner.get(property::jointOverride); forced != JointOverride::None)
        return forced == JointOverride::Fixed;
    if (layout[engagement.pin].type == SocketType::Stud)
        return true;
    const SocketType hole = layout[engagement.hole].type;
    return (isBolt || (isBore(hole) && hole != SocketType::Thread)) && owner.get(property::joint) == Tightness::Fixed;
}

PartIndices joinedTo(const Layout& layout, std::span<const PartIndex> parts, Joined how,
                     const std::function<bool(PartIndex)>& enough) {
    PartIndices found;
    std::unordered_set<PartIndex> seen;
    bool done = false;
    const auto reach = [&](PartIndex part) {
        if (!done && seen.insert(part).second) {
            found.push_back(part);
            done = enough && enough(part);
        }
    };
    // A pin is looked at from each part near it, but its holes are found only once.
    std::unordered_map<PartIndex, PartIndices> heldByPin;
    const auto heldBy = [&](PartIndex pinPart) -> const PartIndices& {
        const auto [entry, isNew] = heldByPin.try_emplace(pinPart);
        PartIndices& held = entry->second;
        if (isNew)
            forEachPin(layout, pinPart, [&](SocketRef pin) {
                const std::vector<Engagement> holes = holesOn(layout, pin);
                for (const Engagement& engagement : holes)
                    if (how == Joined::AtAll || isRigid(layout, engagement, &engagement == &seatAmong(layout, holes)))
                        held.push_back(engagement.hole.part);
            });
        return held;
    };

    std::ranges::for_each(parts, reach);
    for (std::size_t next = 0; next < found.size() && !done; ++next) {
        const PartIndex part = found[next];
        std::ranges::for_each(heldBy(part), reach);
        if (layout[part].definition->isBolt())
            continue;
        if (const auto yoke = how == Joined::AtAll ? otherYoke(layout, part) : std::nullopt)
            reach(*yoke);
        for (const PartIndex other : neighboursOf(layout, part))
            if (!seen.contains(other) && std::ranges::count(heldBy(other), part) > 0)
                reach(other);
    }
    return found;
}

Fitting seating(const PlacedPart& bolt, std::span<const Engagement> holes) {
    // Hundredths, so that bolts which sit alike share one definition.
    const auto rounded = [](Millimetres length) { return std::round(length * 100) / 100; };
    const Millimetres thinnestPacking = 0.9 * factsOf(bolt.definition->system).washerThickness;
    Fitting fitting{.nuts = bolt.node->get(property::joint) == Tightness::Hinge ? 2 : 1};
    for (const Engagement& hole : holes) {
        if (hole.span.from - fitting.nutSeat >= thinnestPacking)
            fitting.washers.push_back({fitting.nutSeat, rounded(hole.span.from)});
        fitting.nutSeat = std::max(fitting.nutSeat, rounded(hole.span.to));
    }
    return fitting;
}

} // namespace trunnion
