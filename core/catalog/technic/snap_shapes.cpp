#include "core/catalog/technic/snap_shapes.h"

#include "core/catalog/technic/snap_meta.h"

namespace trunnion::technic {
namespace {

/// Real files put parts up to two LDraw units from where they belong.
constexpr Millimetres sloppiness = 0.9;
constexpr Millimetres sameRadius = 0.25;
constexpr Millimetres anyRadius = 1e3;
/// Collars, counterbores and lead-ins are no longer than this.
constexpr Millimetres longestCollar = 8.1 * ldraw::unit;
constexpr Millimetres longestStud = 6.3 * ldraw::unit;

using Shape = Section::Shape;

Socket moulded(SocketType type, Span along, Millimetres radius, const std::string& group = {}) {
    return {.type = type,
            .origin = -yAxis * along.from,
            .axis = -yAxis,
            .length = along.length(),
            .radius = radius,
            .tolerance = group.empty() ? sameRadius : anyRadius,
            .play = sloppiness,
            .mate = group};
}

Span spanOf(Millimetres length, bool centred) {
    return centred ? Span{-length / 2, length / 2} : Span{0, length};
}

/// Sections that work as one.
struct Stretch {
    Span along;
    Shape shape = Shape::Round;
    Millimetres radius = 0;
    bool hasLip = false;
};

bool isPinSized(Millimetres radius) {
    return std::abs(radius - pinRadius) < sameRadius;
}

/// Whether a section only rims a narrower one beside it.
bool isCollar(const std::vector<Section>& sections, std::size_t index) {
    const auto rims = [&](std::size_t other) {
        return other < sections.size() && sections[other].shape != Shape::Lip &&
               sections[other].radius < sections[index].radius - 0.01 &&
               (isPinSized(sections[other].radius) || !isPinSized(sections[index].radius));
    };
    return sections[index].length <= longestCollar && (rims(index - 1) || rims(index + 1));
}

/// A short round lead-in or neck belongs to the cross beside it.
bool continues(const Stretch& stretch, const Section& section) {
    if (std::abs(stretch.radius - section.radius) > sameRadius || (stretch.hasLip && section.shape == Shape::Cross))
        return false;
    return (stretch.shape == Shape::Cross) == (section.shape == Shape::Cross) ||
           (section.shape == Shape::Cross ? stretch.along.length() : section.length) <= longestCollar;
}

std::vector<Stretch> stretchesOf(const SnapCylinder& cylinder, Millimetres at) {
    std::vector<Stretch> stretches;
    Millimetres unclaimed = at;
    bool lipAhead = false;
    bool parted = false;
    // The collar at the end of an axle goes into no hole.
    const auto isStop = [&](Shape beside) { return cylinder.gender == Gender::Male && beside == Shape::Cross; };
    for (std::size_t i = 0; i < cylinder.sections.size(); ++i) {
        const Section& section = cylinder.sections[i];
        const Millimetres from = std::exchange(at, at + section.length);
        if (section.shape == Shape::Lip && !stretches.empty()) {
            stretches.back().hasLip = true;
            stretches.back().along.to = unclaimed = at;
        } else if (section.shape == Shape::Lip)
            lipAhead = true;
        else if (isCollar(cylinder.sections, i))
            parted = cylinder.gender == Gender::Male;
        else {
            if (!stretches.empty() && !parted && continues(stretches.back(), section)) {
                if (section.shape == Shape::Cross)
                    stretches.back().shape = Shape::Cross;
            } else {
                // What lies between two stretches is shared, as a pin's collar is by the beams on either side.
                const Millimetres start = !stretches.empty()      ? (unclaimed + from) / 2
                                          : isStop(section.shape) ? from
                                                                  : unclaimed;
                if (!stretches.empty())
                    stretches.back().along.to = start;
                stretches.push_back({{start, at}, section.shape, section.radius, std::exchange(lipAhead, false)});
            }
            stretches.back().along.to = unclaimed = at;
            parted = false;
        }
    }
    if (!stretches.empty() && !isStop(stretches.back().shape))
        stretches.back().along.to = at;
    return stretches;
}

Socket keyed(Socket socket, bool grips) {
    socket.flats = 4;
    socket.grips = grips;
    return socket;
}

Socket holeFor(const SnapCylinder& cylinder, const Stretch& stretch) {
    const bool takesStuds = cylinder.group.empty() && isPinSized(stretch.radius);
    if (stretch.shape == Shape::Round || (stretch.shape == Shape::Square && takesStuds))
        return moulded(SocketType::Hole, stretch.along, stretch.radius, cylinder.group);
    Socket bore = keyed(moulded(SocketType::KeyedBore, stretch.along, stretch.radius, cylinder.group),
                        stretch.shape == Shape::Cross);
    if (takesStuds) {
        // A bar turns between the teeth of an axle hole.
        bore.tolerance = pinRadius - barRadius + 0.05;
        bore.accepted = {SocketType::KeyedShaft, SocketType::Stud, SocketType::Rod};
    }
    return bore;
}

Socket pinFor(const SnapCylinder& cylinder, const Stretch& stretch) {
    const auto pin = [&](SocketType type) { return moulded(type, stretch.along, stretch.radius, cylinder.group); };
    const bool ordinary = cylinder.group.empty() && stretch.radius < pinRadius + sameRadius;
    const bool stubby = ordinary && isPinSized(stretch.radius) && stretch.along.length() <= longestStud;
    if (stretch.hasLip)
        return pin(SocketType::Peg);
    if (stretch.shape == Shape::Cross || (stretch.shape == Shape::Square && !stubby))
        return keyed(pin(SocketType::KeyedShaft), false);
    if (stubby || (ordinary && cylinder.hasOneCap && !cylinder.slides))
        return pin(SocketType::Stud);
    if (!ordinary && (!cylinder.slides || cylinder.group.empty()))
        return pin(SocketType::Peg);
    Socket rod = pin(SocketType::Rod);
    rod.grips = ordinary && !isPinSized(stretch.radius);
    return rod;
}

} // namespace

std::vector<Socket> cylinderSockets(const SnapCylinder& cylinder) {
    Millimetres length = 0;
    for (const Section& section : cylinder.sections)
        length += section.length;
    const Span whole = spanOf(length, cylinder.centred);
    std::vector<Stretch> stretches = stretchesOf(cylinder, whole.from);
    // A group names the only mate, so its steps do not matter.
    if (!cylinder.group.empty() && !stretches.empty()) {
        stretches.resize(1);
        stretches.front().along = whole;
    }
    std::vector<Socket> sockets;
    sockets.reserve(stretches.size());
    for (const Stretch& stretch : stretches)
        sockets.push_back(cylinder.gender == Gender::Male ? pinFor(cylinder, stretch) : holeFor(cylinder, stretch));
    return sockets;
}

Socket clipSocket(Millimetres radius, Millimetres length, bool centred, const std::string& group) {
    Socket clip = moulded(SocketType::Hole, spanOf(length, centred), radius, group);
    clip.grips = true;
    return clip;
}

Socket fingersSocket(Gender gender, std::span<const double> widths, bool centred, const std::string& group) {
    // Of two halves that interleave, exactly one has the middle finger: that is the pin.
    const bool hasMiddleFinger = (gender == Gender::Male) == ((widths.size() - 1) / 2 % 2 == 0);
    const Millimetres length = std::accumulate(widths.begin(), widths.end(), 0.0) * ldraw::unit;
    Socket fingers = moulded(hasMiddleFinger ? SocketType::Peg : SocketType::Hole, spanOf(length, centred), barRadius,
                             "fingers " + group);
    fingers.grips = true;
    return fingers;
}

Socket ballSocket(Gender gender, Millimetres radius) {
    return moulded(gender == Gender::Male ? SocketType::Ball : SocketType::Cup, {}, radius);
}

Socket plugSocket(Gender gender, const std::string& group) {
    return moulded(gender == Gender::Male ? SocketType::Stud : SocketType::Hole, spanOf(4, true), pinRadius, group);
}

} // namespace trunnion::technic
