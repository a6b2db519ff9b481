#include "core/assembly/gearing.h"
#include "core/snapping/pairings.h"

namespace trunnion {
namespace {

/// Between a wheel and what it runs against.
constexpr Millimetres endPlay = 0.1;
/// A wheel slides to a stop that is this near.
constexpr Millimetres stopAttraction = 5;

bool takesPins(const Socket& socket) {
    return !isPin(socket.type);
}

bool isPinSocket(const Socket& socket) {
    return isPin(socket.type);
}

/// Where the X axis of `own` must point for its flats to lie on those of `other`, turned by whole flats.
Vec3 keyedDirection(const Snap& snap, SocketRef own, SocketRef other, const Vec3& axis, bool reversed) {
    const Socket& ours = snap.cargo.parts()[own];
    const Socket& theirs = snap.layout[other];
    if (ours.flats == 0 || theirs.flats == 0)
        return turnAbout({Vec3(0), axis}, snap.settings.turn).direction(snap.layout.frameOf(other).direction(xAxis));
    const double step = 360.0 / ours.flats;
    const Degrees offset = angleAbout(ours.axis, ours.across, frameOf(ours).direction(xAxis)) * (reversed ? -1 : 1);
    return turnAbout({Vec3(0), axis}, Degrees(std::round(snap.settings.turn.value / step) * step) + offset)
        .direction(snap.layout[other.part].pose.direction(theirs.across));
}

Placement pairing(const Pose& motion, SocketRef target, Text description, const Result<>& fits) {
    return {.motion = motion,
            .target = target,
            .description = std::move(description),
            .fault = fits ? std::nullopt : std::optional(fits.error())};
}

PlacedPart movedBy(const Pose& motion, PlacedPart part) {
    part.moveTo(motion * part.pose);
    return part;
}

/// The motion with the cargo's gear turned so that its teeth lie between those of `mate`.
Pose inPhase(const Pose& motion, const PlacedPart& own, const PlacedPart& mate) {
    const PlacedPart gear = movedBy(motion, own);
    return turnAbout({gear.pose.position, gear.pose.direction(zAxis)}, turnIntoPhase(gear, mate)) * motion;
}

/// The stretch of `line` that a gear's teeth take up.
Span faceOn(const Ray& line, const PlacedPart& gear) {
    const Span face = spurTeeth(*gear.definition)->face;
    const Millimetres a = line.along(gear.pose.point(zAxis * face.from));
    const Millimetres b = line.along(gear.pose.point(zAxis * face.to));
    return {std::min(a, b), std::max(a, b)};
}

Text meshText(const PlacedPart& own, const PlacedPart& mate) {
    return Text::tr("In mesh, %1:%2").arg(spurTeeth(*mate.definition)->count).arg(spurTeeth(*own.definition)->count);
}

/// Slides of a gear along `axis` that bring its teeth level with those of `mate`: flush with either side.
void addLevelWith(const Snap& snap, const Placement& placed, SocketRef own, const Ray& axis, const PlacedPart& mate,
                  Variants& variants) {
    const PlacedPart& gear = snap.cargo.parts()[own.part];
    const Span ours = faceOn(axis, movedBy(placed.motion, gear));
    const Span theirs = faceOn(axis, mate);
    for (const Millimetres slide : {theirs.from - ours.from, theirs.to - ours.to}) {
        const Pose motion = Pose{axis.direction * slide} * placed.motion;
        const auto deviation = meshDeviation(movedBy(motion, gear), mate);
        if (!deviation || !isInMesh(*deviation))
            continue;
        variants.push_back(placed);
        // A keyed gear cannot turn on its shaft to find the gaps.
        variants.back().motion = snap.cargo.parts()[own].flats > 0 ? motion : inPhase(motion, gear, mate);
        variants.back().description = meshText(gear, mate);
    }
}

/// Places on the rod where the cargo's gear meshes with another, nearest to the pointer first.
Variants inMeshOnRod(const Snap& snap, const Placement& placed, SocketRef own, SocketRef rod) {
    Variants variants;
    const PlacedPart& gear = snap.cargo.parts()[own.part];
    if (spurTeeth(*gear.definition) == nullptr)
        return variants;
    const Ray axis = snap.layout.axisOf(rod);
    for (const PartIndex other : snap.layout.near(snap.layout[rod.part].bounds.grown(gear.definition->bounds.max.x)))
        if (!snap.cargo.carries(other) && spurTeeth(*snap.layout[other].definition) != nullptr)
            addLevelWith(snap, placed, own, axis, snap.layout[other], variants);
    const auto spanOf = [&](const Placement& variant) {
        return *spanOnLine(axis, variant.motion * gear.pose, snap.cargo.parts()[own]);
    };
    std::erase_if(variants, [&](const Placement& variant) {
        return spanOf(variant).overlap({0, snap.layout[rod].length}) < 2;
    });
    std::ranges::stable_sort(variants, {}, [&](const Placement& variant) {
        return std::floor(std::abs(spanOf(variant).middle() - axis.along(snap.point)) / halfInch);
    });
    return variants;
}

/// The stretch of the rod that is clear around `at`, or nearest to it.
Span clearStretch(const Snap& snap, SocketRef rod, Millimetres at, Millimetres needed) {
    const Millimetres length = snap.layout[rod].length;
    std::vector<Span> stretches{{0, length}};
    for (const auto& [hole, span] : snap.holesOn(snap.layout.axisOf(rod), {0, length})) {
        stretches.back().to = span.from - endPlay;
        stretches.push_back({std::max(stretches.back().from, span.to + endPlay), length});
    }
    return std::ranges::min(stretches, {}, [&](const Span& stretch) {
        return std::pair(stretch.length() < needed - 1e-6, -stretch.overlap({at, at}));
    });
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

    // The rod takes in as many bearings as it can reach, nearest first.
    const Ray line = snap.outwardAxis(hole);
    Span bearings{-snap.layout[hole].length, 0};
    std::vector<HoleOnLine> inLine = snap.holesOn(line, {-pin.length, pin.length});
    std::ranges::sort(inLine, {}, [](const HoleOnLine& on) { return std::abs(on.span.middle()); });
    int count = 0;
    for (const auto& [other, span] : inLine) {
        const Span wider{std::min(bearings.from, span.from), std::max(bearings.to, span.to)};
        if (wider.length() <= pin.length && accepts(snap.layout[other], pin) && !snap.occupant(other)) {
            bearings = wider;
            ++count;
        }
    }

    // Centred, or flush at either end, or else as low as the floor lets it stand.
    const Span starts{bearings.to - pin.length, bearings.from};
    std::vector<Millimetres> choices{starts.middle(), starts.to, starts.from};
    std::rotate(choices.begin(), choices.begin() + static_cast<std::ptrdiff_t>(snap.chosen(choices.size())),
                choices.end());
    if (line.direction.z > 0.999)
        choices.insert(choices.begin() + 1, std::clamp(-line.origin.z / line.direction.z, starts.from, starts.to));
    Variants variants;
    const bool reversed = snap.settings.turnedOver();
    for (const Millimetres start : choices)
        variants.push_back(
            pairing(snap.seat(own, line, start, keyedDirection(snap, own, hole, line.direction, reversed), reversed),
                    hole, Text::tr("Through %n hole(s)", nullptr, std::max(count, 1)), fits));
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
    const Ray axis = snap.layout.axisOf(rod);
    const Millimetres pointed = axis.along(snap.point);
    const Span clear = clearStretch(snap, rod, pointed, bore.length);
    const Millimetres last = std::max(clear.from, clear.to - bore.length);
    Millimetres start = std::clamp(std::round(pointed - bore.length / 2), clear.from, last);
    if (attracted && std::min(start - clear.from, last - start) < stopAttraction)
        start = start - clear.from <= last - start ? clear.from : last;

    Variants meshed;
    Variants plain;
    for (const bool reversed : {snap.settings.turnedOver(), !snap.settings.turnedOver()}) {
        const Pose motion =
            snap.seat(own, axis, start, keyedDirection(snap, own, rod, axis.direction, reversed), reversed);
        plain.push_back(pairing(motion, rod, Text::tr("On the rod"), accepts(bore, snap.layout[rod])));
        if (attracted)
            std::ranges::move(inMeshOnRod(snap, plain.back(), own, rod), std::back_inserter(meshed));
    }
    std::ranges::move(plain, std::back_inserter(meshed));
    return meshed;
}

Variants centredOverHole(const Snap& snap, SocketRef hole) {
    const SocketRef own = snap.cargo.freeSockets().front();
    const Ray line = snap.outwardAxis(hole);
    const bool reversed = snap.settings.turnedOver();
    return {pairing(snap.seat(own, line, endPlay, keyedDirection(snap, own, hole, line.direction, reversed), reversed),
                    hole, Text::tr("Over the hole, ready for a rod"), {})};
}

Variants meshedWithGear(const Snap& snap, PartIndex gear) {
    const SocketRef own = snap.cargo.freeSockets().front();
    const PlacedPart& carried = snap.cargo.parts()[own.part];
    const PlacedPart& mate = snap.layout[gear];
    const GearTeeth* ours = spurTeeth(*carried.definition);
    const GearTeeth* theirs = spurTeeth(*mate.definition);
    const auto theory = ours != nullptr && theirs != nullptr ? centreDistance(*ours, *theirs) : std::nullopt;
    if (!theory)
        return {};

    // Rods, and then holes, that lie at meshing distance on the pointer's side; failing those, straight towards it.
    const Ray axle{mate.pose.position, mate.pose.direction(zAxis)};
    const Vec3 towards = frameFrom(axle.direction, snap.point - axle.origin) * xAxis;
    std::multimap<std::pair<bool, double>, std::pair<Vec3, std::optional<SocketRef>>> centres;
    for (const PartIndex part : snap.layout.near(mate.bounds.grown(*theory)))
        for (std::uint32_t i = 0; i < snap.layout[part].definition->sockets.size() && !snap.cargo.carries(part); ++i) {
            const SocketRef socket{part, SocketIndex(i)};
            const Ray axis = snap.layout.axisOf(socket);
            const Vec3 centre = axis.at(axis.along(axle.origin));
            const double aside = std::abs(angleAbout(axle.direction, towards, centre - axle.origin).value);
            if (std::abs(glm::dot(axis.direction, axle.direction)) > 0.9999 &&
                isInMesh(axle.distanceTo(centre) - *theory) && aside <= 90 &&
                snap.layout[socket].type != SocketType::Bolt)
                centres.insert({{!isPin(snap.layout[socket].type), aside}, {centre, socket}});
        }
    centres.insert({{true, infinity}, {axle.origin + towards * *theory, std::nullopt}});

    Variants variants;
    for (const auto& [rank, place] : centres) {
        const Ray line{place.first, axle.direction};
        for (const bool reversed : {snap.settings.turnedOver(), !snap.settings.turnedOver()}) {
            const Vec3 across =
                place.second ? keyedDirection(snap, own, *place.second, line.direction, reversed) : towards;
            addLevelWith(snap, {.motion = snap.seat(own, line, 0, across, reversed), .target = place.second}, own, line,
                         mate, variants);
        }
    }
    return variants;
}

} // namespace trunnion
