#include "core/assembly/moulded/press_fits.h"

#include "core/catalog/technic/mates.h"
#include "core/collision/intersection.h"

namespace trunnion {
namespace {

constexpr Millimetres widestPlay = 1;
/// The cosines of 4° and 50°.
constexpr double alignedCosine = 0.9975;
constexpr double gimballedCosine = 0.64;
/// Solids are coarse, so a shallower overlap means nothing.
constexpr Millimetres plainOverlap = 0.9;

/// The stretch of a pin that lies in a hole. `line` is the pin's axis in the frame of the hole's part.
std::optional<Span> seatOn(const Ray& line, const Socket& pin, const Socket& hole) {
    const Millimetres play = std::max(pin.play, hole.play);
    if (pin.type == SocketType::Ball)
        return glm::distance(line.origin, hole.origin) < pin.radius ? std::optional(Span{}) : std::nullopt;
    const double cosine = glm::dot(line.direction, hole.axis);
    if (std::abs(cosine) < (hole.gimballed ? gimballedCosine : alignedCosine))
        return std::nullopt;
    const Millimetres start = line.along(hole.origin);
    const Span span = cosine > 0 ? Span{start, start + hole.length} : Span{start - hole.length, start};
    if (span.overlap({0, pin.length}) < std::min(0.4 * std::min(pin.length, hole.length), 1.0))
        return std::nullopt;
    const Millimetres shared = (std::max(span.from, 0.0) + std::min(span.to, pin.length)) / 2;
    const Millimetres miss =
        hole.gimballed ? line.distanceTo(hole.origin) : Ray{hole.origin, hole.axis}.distanceTo(line.at(shared));
    return miss < play ? std::optional(span) : std::nullopt;
}

/// Visits each pin of one part, with each hole of the other that it is in and the span of that.
template <class Visit>
void forEachFit(const PlacedPart& male, const PlacedPart& female, Visit visit, std::optional<SocketIndex> only = {}) {
    const std::vector<Socket>& pins = male.definition->sockets;
    const std::vector<Socket>& holes = female.definition->sockets;
    const Pose toFemale = female.pose.inverse() * male.pose;
    const Mat3 turn = glm::mat3_cast(toFemale.rotation);
    const Box room = female.definition->bounds.grown(widestPlay);
    const std::size_t end = only ? slot(*only) + 1 : pins.size();
    for (std::size_t i = only ? slot(*only) : 0; i < end; ++i) {
        if (!isPin(pins[i].type))
            continue;
        const Ray line{toFemale.position + turn * pins[i].origin, turn * pins[i].axis};
        Box reach{line.origin, line.origin};
        reach.add(line.at(pins[i].length));
        for (std::uint32_t j = 0; j < holes.size() && reach.intersects(room); ++j)
            if (!isPin(holes[j].type))
                if (const auto span = seatOn(line, pins[i], holes[j]); span && accepts(holes[j], pins[i]))
                    visit(SocketIndex(i), SocketIndex(j), *span);
    }
}

bool solidsMeet(const PlacedPart& first, const PlacedPart& second, Millimetres allowance) {
    if (!first.bounds.grown(-allowance).intersects(second.bounds))
        return false;
    for (const Solid& ours : first.definition->solids) {
        const Box box = ours.bounds(first.pose).grown(-allowance);
        if (!box.intersects(second.bounds))
            continue;
        for (const Solid& theirs : second.definition->solids)
            if (box.intersects(theirs.bounds(second.pose)) &&
                intersect(ours, first.pose, theirs, second.pose, allowance))
                return true;
    }
    return false;
}

bool haveTeeth(const PlacedPart& first, const PlacedPart& second) {
    return !first.definition->teeth.empty() && !second.definition->teeth.empty();
}

double volumeShared(const PlacedPart& first, const PlacedPart& second) {
    constexpr Millimetres reach = 0.6;
    const Box ours = first.definition->bounds.grown(reach);
    const Box theirs = second.definition->bounds.moved(first.pose.inverse() * second.pose);
    const Vec3 size = glm::max(glm::min(ours.max, theirs.max + 0.05) - glm::max(ours.min, theirs.min - 0.05), Vec3(0));
    return size.x * size.y * size.z;
}

} // namespace

std::vector<Engagement> pressFitsOf(const Layout& layout, const PlacedPart& part, PartIndex label,
                                    std::optional<SocketIndex> only) {
    std::vector<Engagement> fits;
    if (std::ranges::none_of(part.definition->sockets, isPin, &Socket::type))
        return fits;
    Box reach = part.bounds;
    if (only) {
        const Socket& pin = part.definition->socket(*only);
        reach = {};
        reach.add(part.axisOf(pin).origin);
        reach.add(part.axisOf(pin).at(pin.length));
    }
    for (const PartIndex other : layout.near(reach.grown(widestPlay / 2)))
        if (&layout[other] != &part)
            forEachFit(
                part, layout[other],
                [&](SocketIndex pin, SocketIndex hole, const Span& span) {
                    fits.push_back({{label, pin}, {other, hole}, span});
                },
                only);
    std::ranges::sort(fits, {}, [&](const Engagement& fit) {
        return std::tuple(fit.pin.socket, std::round(fit.span.middle() * 100), layout[fit.hole.part].order,
                          fit.hole.socket);
    });
    return fits;
}

bool arePressedTogether(const PlacedPart& first, const PlacedPart& second) {
    bool found = false;
    const auto note = [&](SocketIndex, SocketIndex, const Span&) { found = true; };
    forEachFit(first, second, note);
    forEachFit(second, first, note);
    return found;
}

bool holdsFast(const Socket& pin, const Socket& hole) {
    return pin.type == SocketType::Stud || pin.mate == mate::chain ||
           (pin.type == SocketType::KeyedShaft && hole.type == SocketType::KeyedBore && !hole.gimballed &&
            (hole.grips || hole.play == 0)) ||
           hole.type == SocketType::Boss;
}

ClosedEnds closedEndsOf(const PartDefinition& part, const Socket& socket) {
    constexpr Millimetres beyond = 0.4;
    const auto isFilled = [&](Millimetres along) {
        const Vec3 point = socket.origin + socket.axis * along;
        return std::ranges::any_of(
            part.solids, [&](const Solid& solid) { return glm::distance(solid.closestPoint(point), point) < 0.25; });
    };
    return {isFilled(-beyond), isFilled(socket.length + beyond)};
}

bool interlock(const PlacedPart& first, const PlacedPart& second) {
    if (!isMoulded(*first.definition) || !isMoulded(*second.definition))
        return false;
    const auto isOpenwork = [](const PartDefinition& part) {
        return !part.teeth.empty() || mate::isIn(part, mate::tyre) ||
               std::ranges::any_of(part.sockets, [](const Socket& socket) {
                   return socket.gimballed || (socket.type == SocketType::Ball && socket.flats > 0);
               });
    };
    return isOpenwork(*first.definition) || isOpenwork(*second.definition) ||
           (first.bounds.intersects(second.bounds) &&
            (arePressedTogether(first, second) || solidsMeet(first, second, 0)));
}

bool mouldingsClash(const PlacedPart& first, const PlacedPart& second) {
    // Wheels are hollow, and so are differentials and turntables.
    const bool mayNest = haveTeeth(first, second) || mate::isIn(*first.definition, mate::tyre) ||
                         mate::isIn(*second.definition, mate::tyre);
    return coincide(first, second) ||
           (!mayNest && solidsMeet(first, second, plainOverlap) && !arePressedTogether(first, second));
}

bool coincide(const PlacedPart& first, const PlacedPart& second) {
    return first.definition == second.definition && glm::distance(first.pose.position, second.pose.position) < 0.05 &&
           std::abs(glm::dot(first.pose.rotation, second.pose.rotation)) > 0.99999;
}

double closeness(const PlacedPart& first, const PlacedPart& second) {
    return std::min(volumeShared(first, second), volumeShared(second, first));
}

} // namespace trunnion
