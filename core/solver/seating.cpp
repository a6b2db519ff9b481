#include "core/solver/seating.h"

#include "core/assembly/moulded/freedom.h"
#include "core/assembly/moulded/press_fits.h"
#include "core/solver/mobility.h"
#include "core/solver/spatial_space.h"

namespace trunnion::solver {
namespace {

/// How far from its hole a pin may have been placed by mistake.
constexpr Millimetres mouldedSlop = 0.8;
/// Joints that disagree by more than this are not made to give.
constexpr double toleratedMisfit = 1e-4;

/// One end of a bearing.
struct Seat {
    BodyId body = ground;
    Vec3* point = nullptr;
};

std::array<Seat, 2> seatsOf(Bearing& bearing) {
    return {Seat{bearing.bodies.first, &bearing.onFirst}, Seat{bearing.bodies.second, &bearing.onSecond}};
}

/// A slot's pin stands anywhere along it, and what swivels has no line to be true to.
bool hasLine(const Bearing& bearing) {
    return bearing.kind != JointKind::Slot && !bearing.swivels();
}

Ray lineOf(const Mechanism& mechanism, BodyId body, const Vec3& point, const Vec3& axis) {
    return {(mechanism.bodies[body].centre + point) / metresPerMillimetre, axis};
}

void put(const Mechanism& mechanism, const Seat& seat, const Vec3& point) {
    *seat.point = point * metresPerMillimetre - mechanism.bodies[seat.body].centre;
}

/// The point of the part's own hole or pin that lies on `axis`. Measuring from there gives each link its true length.
std::optional<Vec3> socketOn(const PlacedPart& part, const Ray& axis, Millimetres nearest) {
    std::optional<Vec3> found;
    const Vec3 local = part.pose.inverse().point(axis.origin);
    const Vec3 direction = part.pose.inverse().direction(axis.direction);
    for (const Socket& socket : part.definition->sockets) {
        const Ray own{socket.origin, socket.axis};
        if (own.distanceTo(local) < nearest && areAligned(socket.axis, direction)) {
            nearest = own.distanceTo(local);
            found = part.pose.point(own.at(own.along(local)));
        }
    }
    return found;
}

/// The same for the part with the most sockets of those that are fast to a moulded pin: the beam that holds it.
std::optional<Vec3> holderOn(const Layout& layout, const Structure& structure, const Joint& joint) {
    std::optional<Vec3> found;
    std::size_t most = 0;
    for (const PartIndex part : layout.near(layout[joint.firstPart].bounds))
        if (const std::size_t sockets = layout[part].definition->sockets.size();
            sockets > most && structure.bodyOf(part) == joint.first)
            if (const auto point = socketOn(layout[part], joint.axis, mouldedSlop)) {
                found = point;
                most = sockets;
            }
    return found;
}

/// Puts the bearings of one body that are nearly in line exactly so.
void lineUp(Mechanism& mechanism, const std::function<bool(const Bearing&)>& wanted) {
    std::vector<std::vector<Ray>> linesOn(mechanism.bodies.size());
    for (Bearing& bearing : mechanism.bearings) {
        if (!hasLine(bearing) || !wanted(bearing))
            continue;
        for (const Seat& seat : seatsOf(bearing)) {
            const Ray own = lineOf(mechanism, seat.body, *seat.point, bearing.axis);
            std::vector<Ray>& lines = linesOn[seat.body];
            const auto known = std::ranges::find_if(lines, [&](const Ray& line) {
                return std::abs(glm::dot(line.direction, own.direction)) > 1 - 1e-12 &&
                       line.distanceTo(own.origin) < mouldedSlop;
            });
            if (known == lines.end())
                lines.push_back(own);
            else
                put(mechanism, seat, known->at(known->along(own.origin)));
        }
    }
}

bool differ(const Bearing& a, const Bearing& b) {
    return glm::distance(a.onFirst, b.onFirst) + glm::distance(a.onSecond, b.onSecond) > 1e-9;
}

/// Gives each island the bearings of `seated`, if with its own it would be less free.
void seatWhatBinds(Mechanism& mechanism, const Mechanism& seated) {
    const std::vector<BodyIds> islands = mechanism.islands();
    const std::vector<Mechanism> standing = mechanism.split(islands);
    const std::vector<Mechanism> others = seated.split(islands);
    for (std::size_t index = 0; index < islands.size(); ++index) {
        const Mechanism& island = standing[index];
        if (island.bearings.size() < 3 ||
            std::ranges::equal(island.bearings, others[index].bearings, std::not_fn(differ)))
            continue;
        const Mobility other = mobilityOf(others[index], island.atRest(), SpatialSpace{});
        if (!other.closed || other.misfit > toleratedMisfit ||
            other.freedoms <= mobilityOf(island, island.atRest(), SpatialSpace{}).freedoms)
            continue;
        for (std::size_t bearing = 0; bearing < mechanism.bearings.size(); ++bearing)
            if (const BodyPair bodies = mechanism.bearings[bearing].bodies;
                std::ranges::binary_search(islands[index], std::max(bodies.first, bodies.second)))
                mechanism.bearings[bearing] = seated.bearings[bearing];
    }
}

} // namespace

void seatBearings(Mechanism& mechanism, const Layout& layout, const Structure& structure) {
    const auto moulded = [&](const Bearing& bearing) { return isMoulded(*layout[bearing.pin].definition); };
    const auto seatOnSockets = [&](Mechanism& target, bool mouldings) {
        for (Bearing& bearing : target.bearings) {
            if (!hasLine(bearing) || moulded(bearing) != mouldings)
                continue;
            const Joint& joint = structure[bearing.joint];
            const Millimetres slop = mouldings ? mouldedSlop : 2 * axisTolerance;
            const auto [first, second] = seatsOf(bearing);
            const auto holder =
                mouldings ? holderOn(layout, structure, joint) : socketOn(layout[joint.firstPart], joint.axis, slop);
            put(target, first, holder.value_or(joint.axis.origin));
            put(target, second, socketOn(layout[joint.secondPart], joint.axis, slop).value_or(joint.axis.origin));
        }
    };
    seatOnSockets(mechanism, false);
    if (std::ranges::none_of(mechanism.bearings, moulded))
        return;
    // Files of mouldings often force a loop shut, so theirs are taken to fit as they stand, unless that locks them.
    Mechanism seated = mechanism;
    seatOnSockets(seated, true);
    lineUp(seated, moulded);
    lineUp(mechanism, moulded);
    seatWhatBinds(mechanism, seated);
}

BearingsOn bearingsOnBodies(const Mechanism& mechanism) {
    BearingsOn bearingsOn(mechanism.bodies.size());
    for (const Bearing& bearing : mechanism.bearings)
        for (const BodyId body : {bearing.bodies.first, bearing.bodies.second})
            bearingsOn[body].push_back(&bearing);
    return bearingsOn;
}

Ray trueAxis(const Mechanism& mechanism, const BearingsOn& bearingsOn, BodyId body, const Ray& axis) {
    for (const Bearing* bearing : bearingsOn[body]) {
        if (!hasLine(*bearing))
            continue;
        const Ray line = lineOf(mechanism, body, bearing->bodies.first == body ? bearing->onFirst : bearing->onSecond,
                                glm::dot(bearing->axis, axis.direction) < 0 ? -bearing->axis : bearing->axis);
        if (areAligned(line.direction, axis.direction) && line.distanceTo(axis.origin) < mouldedSlop)
            return {line.at(line.along(axis.origin)), line.direction};
    }
    return axis;
}

} // namespace trunnion::solver
