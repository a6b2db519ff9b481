#include "core/snapping/pressed_pairings.h"

#include "core/assembly/gearing.h"
#include "core/assembly/meeting.h"
#include "core/assembly/moulded/freedom.h"
#include "core/assembly/moulded/press_fits.h"
#include "core/assembly/picking.h"
#include "core/catalog/technic/mates.h"

namespace trunnion {
namespace {

constexpr Millimetres halfStud = 4;
constexpr Millimetres rounding = 0.05;
/// A socket farther than this from the pointer is not meant.
constexpr Millimetres farthestSocket = 12;
/// A gear slides this far along its axle to find a mate.
constexpr Millimetres meshAttraction = 10;
constexpr std::size_t mostVariants = 24;

/// Whether a builder would put the two together: a stud also jams in an axle hole, and a bar turns in one.
bool suits(const Socket& ours, const Socket& theirs) {
    const Socket& pin = isPin(ours.type) ? ours : theirs;
    const Socket& hole = isPin(ours.type) ? theirs : ours;
    return isPin(pin.type) && !isPin(hole.type) && accepts(hole, pin).has_value();
}

/// 0 for what is made for each other, and more for what merely fits.
int strangenessOf(const Socket& ours, const Socket& theirs) {
    const Socket& pin = isPin(ours.type) ? ours : theirs;
    const Socket& hole = isPin(ours.type) ? theirs : ours;
    const bool takesStudsOnly = hole.flats == 0 && hole.length < halfStud / 2;
    if ((pin.type == SocketType::Stud) != takesStudsOnly && pin.mate.empty() && pin.type != SocketType::Ball)
        return 2;
    if (pin.radius < 2 && pin.mate.empty())
        return 2;
    return (pin.flats > 0) != (hole.flats > 0) ? 1 : 0;
}

Millimetres distanceTo(const Layout& layout, SocketRef socket, const Vec3& point) {
    const Ray axis = layout.axisOf(socket);
    return glm::distance(point, axis.at(std::clamp(axis.along(point), 0.0, layout[socket].length)));
}

Text descriptionOf(const Socket& ours, const Socket& theirs) {
    if (ours.mate == mate::tyre)
        return Text::tr("Tyre on its rim");
    switch (isPin(ours.type) ? ours.type : theirs.type) {
    case SocketType::Stud:
        return Text::tr("On the studs");
    case SocketType::Ball:
        return Text::tr("Ball in its socket");
    case SocketType::Peg:
        return !ours.mate.empty() ? Text::tr("Hinged")
               : isPin(ours.type) ? Text::tr("Pin in the hole")
                                  : Text::tr("On the pin");
    default:
        if (ours.flats > 0 && theirs.flats > 0)
            return Text::tr("Fixed on the axle");
        return isPin(ours.type) ? Text::tr("Turns in the hole") : Text::tr("Turns on the axle");
    }
}

/// The ways to put one socket of the cargo together with one of the model, measured along the latter.
class Pressing {
public:
    Pressing(const Snap& snap, SocketRef own, SocketRef target)
        : snap_(snap), own_(own), target_(target), ours_(snap.cargo.parts()[own]), theirs_(snap.layout[target]),
          line_(snap.layout.axisOf(target)), carried_(snap.cargo.parts()[own.part]) {}

    /// The best first. None if the target is full.
    [[nodiscard]] Variants variants() const {
        if (ours_.length == 0)
            return {placed(Pose{line_.origin - snap_.cargo.parts().axisOf(own_).origin}, true)};
        std::vector<std::pair<std::array<double, 5>, Placement>> ranked;
        const std::vector<Span> taken = takenStretches();
        for (const bool reversed : {false, true})
            for (const Millimetres start : startsFor(reversed)) {
                const Span span{start, start + ours_.length};
                if (std::ranges::any_of(taken, [&](const Span& other) { return other.overlap(span) > 1; }))
                    continue;
                Placement placement = placed(snap_.seat(own_, line_, start, across(reversed), reversed), false);
                const bool meshes = noteMesh(placement);
                ranked.emplace_back(rankOf(placement, span, reversed, meshes), std::move(placement));
            }
        std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
        Variants variants;
        for (auto& [rank, placement] : ranked)
            variants.push_back(std::move(placement));
        return variants;
    }

private:
    [[nodiscard]] Placement placed(const Pose& motion, bool swivels) const {
        const Pose turn = swivels ? turnAbout({line_.origin, zAxis}, snap_.settings.turn) : Pose();
        return {.motion = turn * motion, .target = target_, .description = descriptionOf(ours_, theirs_)};
    }

    /// What is on the target already: holes on a pin, or pins in a hole or in line with it.
    [[nodiscard]] std::vector<Span> takenStretches() const {
        std::vector<Span> taken;
        const Span around{-ours_.length, theirs_.length + ours_.length};
        Box box{line_.at(around.from), line_.at(around.from)};
        box.add(line_.at(around.to));
        for (const PartIndex index : snap_.layout.near(box)) {
            const PlacedPart& part = snap_.layout[index];
            for (const Socket& socket : part.definition->sockets)
                if (index != target_.part && !snap_.cargo.carries(index) && suits(socket, theirs_) &&
                    std::abs(socket.radius - ours_.radius) < 0.5)
                    if (const auto span = spanOnLine(line_, part.pose, socket))
                        taken.push_back(*span);
        }
        return taken;
    }

    /// Flush with either end or half studs from there, well in, and not past where either ends against its part.
    [[nodiscard]] std::vector<Millimetres> startsFor(bool reversed) const {
        const Millimetres spare = theirs_.length - ours_.length;
        if (!ours_.mate.empty())
            return {spare / 2};
        ClosedEnds ours = closedEndsOf(*carried_.definition, ours_);
        if (reversed)
            std::swap(ours.start, ours.end);
        const ClosedEnds theirs = closedEndsOf(*snap_.layout[target_.part].definition, theirs_);
        std::vector<Millimetres> starts;
        const int steps = static_cast<int>((ours_.length + theirs_.length) / halfStud);
        for (int step = -steps; step <= steps; ++step)
            for (const Millimetres start : {step * halfStud, spare + step * halfStud}) {
                const Span span{start, start + ours_.length};
                const Millimetres least = std::min({ours_.length, theirs_.length, halfStud}) - rounding;
                const bool pastTheirs =
                    (theirs.start && span.from < -rounding) || (theirs.end && span.to > theirs_.length + rounding);
                const bool pastOurs =
                    (ours.start && span.from > rounding) || (ours.end && span.to < theirs_.length - rounding);
                // Two closed ends cannot meet from the same side.
                const bool backToBack = (ours.start && theirs.start) || (ours.end && theirs.end);
                const auto same = [&](Millimetres known) { return std::abs(known - start) < rounding; };
                if (span.overlap({0, theirs_.length}) >= least && !pastTheirs && !pastOurs && !backToBack &&
                    std::ranges::none_of(starts, same))
                    starts.push_back(start);
            }
        // A clip or a hub is enclosed by its own part, and sits in the middle.
        if (starts.empty() && ((ours.start && ours.end) || (theirs.start && theirs.end)))
            starts.push_back(spare / 2);
        return starts;
    }

    /// The cargo lies as the target's part does, and turns from there: by quarters, if keyed.
    [[nodiscard]] Vec3 across(bool reversed) const {
        const bool keyed = ours_.flats > 0 && theirs_.flats > 0;
        const Degrees turn = keyed ? Degrees(std::round(snap_.settings.turn.value / 90) * 90) : snap_.settings.turn;
        const auto twistOf = [](const Socket& socket) {
            const Degrees twist = angleAbout(socket.axis, frameOf(socket).direction(xAxis), socket.across);
            return Degrees(socket.flats > 0 ? std::remainder(twist.value, 90) : 0);
        };
        return turnAbout({Vec3(0), line_.direction}, turn + twistOf(theirs_) - twistOf(ours_) * (reversed ? -1 : 1))
            .direction(snap_.layout.frameOf(target_).direction(xAxis));
    }

    /// Says so if the cargo's gear would be in mesh.
    bool noteMesh(Placement& placement) const {
        if (carried_.definition->teeth.empty())
            return false;
        PlacedPart gear = carried_;
        gear.moveTo(placement.motion * gear.pose);
        for (const PartIndex other : snap_.layout.near(gear.bounds.grown(2)))
            if (const auto meeting = meetingOf(gear, snap_.layout[other]);
                meeting && meeting->inMesh() && !snap_.cargo.carries(other)) {
                placement.description = Text::tr("In mesh, %1:%2").arg(meeting->teethOf(1)).arg(meeting->teethOf(0));
                turnIntoGaps(motionIntoPhase(gear, snap_.layout[other]), meeting->sideOf(0).axis, placement);
                return true;
            }
        return false;
    }

    /// A gear turns to put its teeth between its mate's. If it is keyed its axle turns too, unless that would upset
    /// other parts.
    void turnIntoGaps(const Pose& turn, const Ray& axis, Placement& placement) const {
        if (!isPin(theirs_.type) || !areRoughlyCoaxial(axis, line_))
            return;
        const auto isUpset = [&](PartIndex index) {
            const PlacedPart& part = snap_.layout[index];
            return part.grounded || part.locked || !part.definition->teeth.empty() || !isRound(*part.definition);
        };
        PartIndices shaft;
        if (holdsFast(theirs_, ours_))
            shaft = joinedTo(snap_.layout, {&target_.part, 1}, Joined::Rigidly,
                             [&](PartIndex part) { return !snap_.cargo.carries(part) && isUpset(part); });
        std::erase_if(shaft, [&](PartIndex part) { return snap_.cargo.carries(part); });
        if (std::ranges::any_of(shaft, isUpset))
            return;
        placement.motion = turn * placement.motion;
        for (const PartIndex part : shaft)
            placement.shifted.push_back({part, turn * snap_.layout[part].pose});
    }

    [[nodiscard]] std::array<double, 5> rankOf(const Placement& placement, const Span& span, bool reversed,
                                               bool meshes) const {
        const double shallowness = -std::round(span.overlap({0, theirs_.length}));
        const double turned = reversed != snap_.settings.turnedOver() ? 1 : 0;
        if (isPin(theirs_.type)) {
            const Millimetres away = std::abs(span.middle() - line_.along(snap_.point));
            // On a pin a part goes right home; on an axle, where the pointer is.
            return {shallowness, meshes && away < meshAttraction ? 0.0 : 1.0, std::round(away * 10), turned, 0};
        }
        // The rest of the cargo stands out towards the viewer, and an axle takes in the holes behind.
        const Millimetres middle = line_.along(placement.motion.point(carried_.bounds.centre())) - theirs_.length / 2;
        const Millimetres out = glm::dot(line_.direction, snap_.ray.direction) < 0 ? middle : -middle;
        const bool onItsSide = isAxle(ours_.type) || (out > -rounding) != snap_.settings.turnedOver();
        const double offGrid = std::round(std::abs(std::remainder(span.from, 2 * halfStud)));
        return {shallowness, onItsSide ? 0.0 : 1.0, -holesFilled(span), offGrid + std::abs(out - 0.1) / halfStud,
                turned};
    }

    [[nodiscard]] double holesFilled(const Span& span) const {
        Millimetres filled = 0;
        if (isAxle(ours_.type))
            for (const auto& [hole, on] : snap_.holesOn(line_, span))
                filled += suits(ours_, snap_.layout[hole]) ? on.overlap(span) : 0;
        return std::round(filled);
    }

    const Snap& snap_;
    SocketRef own_;
    SocketRef target_;
    const Socket& ours_;
    const Socket& theirs_;
    Ray line_;
    const PlacedPart& carried_;
};

/// The sockets of a part that are near the pointer and suit the cargo, the likeliest first.
std::vector<SocketRef> targetsOn(const Snap& snap, PartIndex part) {
    std::vector<std::pair<Millimetres, SocketRef>> ranked;
    for (std::uint32_t i = 0; i < snap.layout[part].definition->sockets.size(); ++i) {
        const SocketRef target{part, SocketIndex(i)};
        const Millimetres distance = distanceTo(snap.layout, target, snap.point);
        if (distance > farthestSocket && snap.layout[target].mate.empty())
            continue;
        Millimetres best = infinity;
        for (const SocketRef own : snap.cargo.freeSockets())
            if (const Socket& ours = snap.cargo.parts()[own]; suits(ours, snap.layout[target]))
                best = std::min(best, distance + strangenessOf(ours, snap.layout[target]) * halfStud / 2);
        if (best < infinity)
            ranked.emplace_back(best, target);
    }
    std::ranges::sort(ranked);
    std::vector<SocketRef> targets;
    targets.reserve(ranked.size());
    for (const auto& [distance, target] : ranked)
        targets.push_back(target);
    return targets;
}

/// The best way for each socket of the cargo, and then the second best, starting where the user has cycled to.
Variants pressedOn(const Snap& snap, SocketRef target) {
    const Socket& theirs = snap.layout[target];
    std::vector<SocketRef> own = snap.ownSockets([&](const Socket& ours) { return suits(ours, theirs); });
    const auto strangeness = [&](SocketRef socket) { return strangenessOf(snap.cargo.parts()[socket], theirs); };
    std::ranges::stable_sort(own, {}, strangeness);
    std::rotate(own.begin(), own.begin() + static_cast<std::ptrdiff_t>(snap.chosen(own.size())), own.end());
    Variants variants;
    for (const SocketRef socket : own) {
        Variants ways = Pressing(snap, socket, target).variants();
        if (ways.empty() && socket == own.front() && own.size() > mostVariants)
            break;
        // Once the cargo's sockets have all had their turn, cycling slides an axle along.
        const std::size_t skipped = ways.empty() ? 0 : snap.settings.alternative / own.size() * 2 % ways.size();
        std::rotate(ways.begin(), ways.begin() + static_cast<std::ptrdiff_t>(skipped), ways.end());
        std::ranges::move(ways, std::back_inserter(variants));
        if (variants.size() >= mostVariants)
            break;
    }
    variants.resize(std::min(variants.size(), mostVariants));
    return variants;
}

} // namespace

Variants pressedTogether(const Snap& snap, PartIndex part) {
    constexpr std::size_t mostTargets = 4;
    // A rack has no business in the holes of the gear that it is brought to.
    if (teethOfKind(*snap.cargo.held().definition, GearKind::Rack) != nullptr)
        if (Variants meshed = meshedWithGear(snap, part); !meshed.empty())
            return meshed;
    std::vector<SocketRef> targets = targetsOn(snap, part);
    // A pin is a small thing to point at, so the hole that it stands in will do.
    if (const auto hole = nearestHole(snap.layout, part, snap.point);
        hole && distanceTo(snap.layout, *hole, snap.point) < halfStud * 1.5)
        if (const auto pin = snap.occupant(*hole))
            std::ranges::copy(targetsOn(snap, pin->part), std::inserter(targets, targets.begin()));
    targets.resize(std::min(targets.size(), mostTargets));
    for (const SocketRef target : targets)
        if (Variants variants = pressedOn(snap, target); !variants.empty())
            return variants;
    return meshedWithGear(snap, part);
}

} // namespace trunnion
