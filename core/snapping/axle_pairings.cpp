#include "core/assembly/gearing.h"
#include "core/assembly/yokes.h"
#include "core/snapping/pairings.h"

namespace trunnion {
namespace {

/// Between a wheel and what it runs against.
constexpr Millimetres endPlay = 0.1;
/// A wheel slides to a stop that is this near.
constexpr Millimetres stopAttraction = 5;
/// The cosine of 10°, within which the user is taken to look along a rod.
constexpr double endOn = 0.985;

bool takesPins(const Socket& socket) {
    return !isPin(socket.type) && socket.type != SocketType::Yoke;
}

bool isPinSocket(const Socket& socket) {
    return isPin(socket.type);
}

Placement pairing(const Pose& motion, SocketRef target, Text description, const Result<>& fits) {
    return {.motion = motion,
            .target = target,
            .description = std::move(description),
            .fault = fits ? std::nullopt : std::optional(fits.error())};
}

/// How far a pulley's rim stands out beyond its bore.
Millimetres overhangOf(const PartDefinition& part) {
    return part.groove && !part.sockets.empty() ? std::max(0.0, part.bounds.size().z - part.sockets.front().length) : 0;
}

/// The stretch of the rod that is clear around `at`, or nearest to it.
Span clearStretch(const Snap& snap, SocketRef rod, Millimetres at, Millimetres needed) {
    const Millimetres length = snap.layout[rod].length;
    std::vector<Span> stretches{{0, length}};
    for (const auto& [hole, span] : snap.holesOn(snap.layout.axisOf(rod), {0, length})) {
        // A collar fits inside a pulley's rim, but another rim does not.
        const Millimetres gap = endPlay + std::min(overhangOf(*snap.cargo.held().definition),
                                                   overhangOf(*snap.layout[hole.part].definition));
        stretches.back().to = span.from - gap;
        stretches.push_back({std::max(stretches.back().from, span.to + gap), length});
    }
    return std::ranges::min(stretches, {}, [&](const Span& stretch) {
        return std::pair(stretch.length() < needed - 1e-6, -stretch.overlap({at, at}));
    });
}

/// The nearer end of `range` that attracts `start`. Something to run against does so before the bare end of the rod.
Millimetres drawnToAStop(Millimetres start, const Span& range, bool stopBefore, bool stopAfter) {
    const auto rank = [&](Millimetres end, bool isStop) {
        return std::tuple(std::abs(end - start) >= stopAttraction, !isStop, std::abs(end - start), end);
    };
    const auto [tooFar, bare, distance, end] = std::min(rank(range.from, stopBefore), rank(range.to, stopAfter));
    return tooFar ? start : end;
}

/// How many of the model's holes the cargo's axles would be in after a motion.
std::size_t bearingsReached(const Snap& snap, const Pose& motion) {
    constexpr std::uint32_t mostLookedAt = 200;
    std::size_t count = 0;
    for (std::uint32_t i = 0; i < snap.cargo.parts().size() && i < mostLookedAt; ++i)
        if (const std::vector<Socket>& sockets = snap.cargo.parts()[PartIndex(i)].definition->sockets;
            !sockets.empty() && isAxle(sockets.front().type))
            count += snap.holesOn(snap.moved(PartIndex(i), motion).axisOf(sockets.front()), {0, sockets.front().length})
                         .size();
    return count;
}

/// The teeth of a bevel or a contrate, or null.
const GearTeeth* teethOnFace(const PartDefinition& part) {
    const GearTeeth* bevel = teethOfKind(part, GearKind::Bevel);
    return bevel != nullptr ? bevel : teethOfKind(part, GearKind::Contrate);
}

/// The stretch of a hole's line in which a rod locks no gears: by passing through a hole in the web of one, or through
/// both sides of a differential. The holes are in order along the line.
Span roomBetweenGears(const Snap& snap, SocketRef hole, const Ray& line, const std::vector<HoleOnLine>& inLine) {
    constexpr Millimetres clearance = 1;
    Span room{-infinity, infinity};
    const auto keepOutOf = [&](const Span& barred) {
        if (barred.middle() < 0)
            room.from = std::max(room.from, barred.to);
        else
            room.to = std::min(room.to, barred.from);
    };
    std::optional<Millimetres> facingUp;
    for (const auto& [other, span] : inLine) {
        const PlacedPart& gear = snap.layout[other.part];
        if (gear.definition->teeth.empty() || !isBore(gear.definition->sockets.front().type))
            continue;
        if (other.socket != SocketIndex(0)) {
            if (other.part != hole.part)
                keepOutOf({span.from - clearance, span.to + clearance});
        } else if (const GearTeeth* teeth = teethOnFace(*gear.definition)) {
            if (glm::dot((gear.pose * teeth->frame).direction(zAxis), line.direction) < 0)
                facingUp = span.to;
            else if (facingUp)
                keepOutOf({*std::exchange(facingUp, std::nullopt), span.from});
        }
    }
    return room;
}

Variants boltInHole(const Snap& snap, SocketRef own, SocketRef hole, const Result<>& fits) {
    const PartSystem system = snap.cargo.held().definition->system;
    const Ray outward = snap.outwardAxis(hole);
    const Span grip = snap.stackBehind(hole, outward).grip();
    Variants variants;
    for (const bool headOut : {!snap.settings.turnedOver(), snap.settings.turnedOver()}) {
        const Ray line =
            headOut ? Ray{outward.at(grip.to), -outward.direction} : Ray{outward.at(grip.from), outward.direction};
        variants.push_back(pairing(snap.seat(own, line, 0, xAxis, false), hole, Text::tr("Through the hole"), fits));
        variants.back().grip = std::round(grip.length() * 1e4) / 1e4;
        if (fits && grip.length() + factsOf(system).nutThickness > snap.cargo.parts()[own].length + 1e-6)
            variants.back().fault =
                Text::tr("Too short for %1 mm of parts and a nut. Take a longer bolt.").arg(grip.length());
    }
    return variants;
}

} // namespace

Variants insertedInHole(const Snap& snap, SocketRef hole) {
    const SocketRef own = snap.ownSockets(isPinSocket).front();
    const Socket& pin = snap.cargo.parts()[own];
    const Result<> fits = accepts(snap.layout[hole], pin, snap.occupant(hole) ? Occupancy::Occupied : Occupancy::Free);
    if (pin.type == SocketType::Bolt)
        return boltInHole(snap, own, hole, fits);

    if (yokeOf(*snap.layout[hole.part].definition) != nullptr) { // The rod must stop short of the cross.
        const Ray bore = snap.layout.axisOf(hole);
        const Vec3 across = snap.keyedDirection(own, hole, bore.direction, false);
        return {pairing(snap.seat(own, bore, snap.layout[hole].length - pin.length, across, false), hole,
                        Text::tr("In the coupling"), fits)};
    }

    // The rod takes in as many bearings as it can reach, nearest first.
    const Ray line = snap.outwardAxis(hole);
    Span bearings{-snap.layout[hole].length, 0};
    std::vector<HoleOnLine> inLine = snap.holesOn(line, {-pin.length, pin.length});
    const Span room = roomBetweenGears(snap, hole, line, inLine);
    std::ranges::sort(inLine, {}, [](const HoleOnLine& on) { return std::abs(on.span.middle()); });
    int count = 0;
    for (const auto& [other, span] : inLine) {
        if (room.overlap(span) <= 0)
            continue;
        const Span wider{std::min(bearings.from, span.from), std::max(bearings.to, span.to)};
        if (wider.length() <= pin.length && accepts(snap.layout[other], pin) && !snap.occupant(other)) {
            bearings = wider;
            ++count;
        }
    }

    // Centred, or flush at either end, or else as low as the floor lets it stand.
    Span starts{bearings.to - pin.length, bearings.from};
    if (const Span clear{std::max(starts.from, room.from), std::min(starts.to, room.to - pin.length)};
        clear.length() > -1e-6)
        starts = {clear.from, std::max(clear.from, clear.to)};
    std::vector<Millimetres> choices{starts.middle(), starts.to, starts.from};
    std::rotate(choices.begin(), choices.begin() + static_cast<std::ptrdiff_t>(snap.chosen(choices.size())),
                choices.end());
    // One that is in the way when centred goes only as much off centre as it must.
    for (int eighths = 7; eighths > 0 && snap.chosen(3) == 0 && snap.cargo.parts().size() == 1; --eighths)
        for (const Millimetres end : {starts.from, starts.to})
            choices.insert(choices.begin() + 1, glm::mix(starts.middle(), end, eighths / 8.0));
    if (line.direction.z > 0.999)
        choices.insert(choices.begin() + 1, std::clamp(-line.origin.z / line.direction.z, starts.from, starts.to));
    Variants variants;
    const auto seated = [&](Millimetres start, bool turned) {
        return snap.seat(own, line, start, snap.keyedDirection(own, hole, line.direction, turned), turned);
    };
    // An axle in two halves goes in the way round that puts its other half in a bearing too.
    const bool reversed = snap.settings.turnedOver() != (bearingsReached(snap, seated(choices.front(), true)) >
                                                         bearingsReached(snap, seated(choices.front(), false)));
    for (const Millimetres start : choices)
        variants.push_back(
            pairing(seated(start, reversed), hole, Text::tr("Through %n hole(s)", nullptr, std::max(count, 1)), fits));
    // A rod that carries wheels may have to go in until one of them meets the bearing.
    for (const Engagement& wheel : holesOn(snap.cargo.parts(), own)) {
        const Millimetres lead = reversed ? pin.length - wheel.span.to : wheel.span.from;
        if (const Millimetres start = endPlay - lead; start >= starts.from && start <= starts.to)
            variants.push_back(pairing(Pose{line.direction * (start - choices.front())} * variants.front().motion, hole,
                                       variants.front().description, fits));
    }
    return variants;
}

Variants threadedOnRod(const Snap& snap, SocketRef rod) {
    const std::vector<SocketRef> bores = snap.ownSockets(takesPins);
    if (bores.empty())
        return {};
    // Every other alternative leaves the wheel where the pointer is, instead of drawing it into mesh or to a stop.
    const SocketRef own = bores[snap.settings.alternative / 2 % bores.size()];
    const bool attracted = snap.chosen(2) == 0;
    const Socket& bore = snap.cargo.parts()[own];
    if (attracted && accepts(bore, snap.layout[rod]))
        for (const auto pair : {yokeOnRod, pawlOnRod})
            if (Variants variants = pair(snap, rod); !variants.empty())
                return variants;
    const Ray axis = snap.layout.axisOf(rod);
    const Millimetres pointed = axis.along(snap.point);
    const Span clear = clearStretch(snap, rod, pointed, bore.length);
    const Millimetres last = std::max(clear.from, clear.to - bore.length);
    const Millimetres underPointer = std::clamp(std::round(pointed - bore.length / 2), clear.from, last);
    Millimetres start = underPointer;
    const bool stopBefore = clear.from > 0;
    const bool stopAfter = clear.to < snap.layout[rod].length;
    // Seen end on, a rod has only its tip to point at, so the wheel is pushed home.
    if (const double away = glm::dot(snap.ray.direction, axis.direction);
        attracted && std::abs(away) > endOn && (away > 0 ? stopAfter : stopBefore))
        start = away > 0 ? last : clear.from;
    else if (attracted)
        start = drawnToAStop(start, {clear.from, last}, stopBefore, stopAfter);

    const auto seated = [&](Millimetres at, bool reversed) {
        const Pose motion = snap.seat(own, axis, at, snap.keyedDirection(own, rod, axis.direction, reversed), reversed);
        return pairing(motion, rod, Text::tr("On the rod"), accepts(bore, snap.layout[rod]));
    };
    const bool turned = snap.settings.turnedOver();
    Variants plain{seated(start, turned), seated(start, !turned)};
    Variants meshed = attracted ? inMeshOnRod(snap, plain, own, rod) : Variants();
    std::ranges::move(plain, std::back_inserter(meshed));
    // Something beside the stop, such as a brace or a nut, may keep it from going all the way.
    for (int back = 1; back <= std::min(std::abs(underPointer - start), 2 * stopAttraction); ++back)
        meshed.push_back(seated(start + std::copysign(back, underPointer - start), turned));
    return meshed;
}

Variants centredOverHole(const Snap& snap, SocketRef hole) {
    const SocketRef own = snap.cargo.freeSockets().front();
    const Ray line = snap.outwardAxis(hole);
    const bool reversed =
        snap.settings.turnedOver() != (teethOnFace(*snap.cargo.parts()[own.part].definition) != nullptr);
    return {pairing(snap.seat(own, line, endPlay, snap.keyedDirection(own, hole, line.direction, reversed), reversed),
                    hole,
                    mayBePivoted(snap.cargo) ? Text::tr("Over the hole, ready for a rod. Tab for a pivot bolt")
                                             : Text::tr("Over the hole, ready for a rod"),
                    {})};
}

} // namespace trunnion
