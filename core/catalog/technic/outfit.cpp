#include "core/catalog/technic/outfit.h"

#include "core/catalog/technic/bulk.h"
#include "core/catalog/technic/gathering.h"
#include "core/catalog/technic/mates.h"
#include "core/catalog/technic/refining.h"
#include "core/catalog/technic/snap_meta.h"
#include "core/geometry/mapped_mass.h"
#include "core/geometry/profile.h"

namespace trunnion {
namespace {

/// In g/mm³.
constexpr double absDensity = 1.05e-3;

/// The axis of its teeth, else of its roundness, else of the first socket that an axle would turn, else of any pin.
Ray axleOf(const PartDefinition& part, const technic::Bulk& bulk) {
    if (!part.teeth.empty() && part.teeth.front().kind != GearKind::Rack) {
        const Pose& frame = part.teeth.front().frame;
        const Vec3 axis = frame.direction(zAxis);
        return {frame.position - axis * glm::dot(frame.position, axis), axis.x + axis.y + axis.z < 0 ? -axis : axis};
    }
    const auto socket = std::ranges::min_element(part.sockets, {}, [](const Socket& one) {
        return std::pair(one.flats == 0 || !one.mate.empty(), one.type == SocketType::Stud);
    });
    if (socket == part.sockets.end())
        return bulk.roundAbout.value_or(Ray());
    const Vec3 axis = socket->axis.x + socket->axis.y + socket->axis.z < 0 ? -socket->axis : socket->axis;
    if (bulk.roundAbout && socket->flats == 0)
        return *bulk.roundAbout;
    return {socket->origin - axis * glm::dot(socket->origin, axis), axis};
}

Solid distortedSolid(const Solid& solid, const Mat3& distortion) {
    const auto image = [&](const Vec3& axis) { return distortion * solid.frame.direction(axis); };
    Solid result = solid;
    result.frame = {distortion * solid.frame.position, frameFrom(glm::normalize(image(zAxis)), image(xAxis))};
    result.height *= glm::length(image(zAxis));
    result.rounding *= std::min(glm::length(image(xAxis)), glm::length(image(yAxis)));
    for (Vec2& point : result.outline)
        point = glm::conjugate(result.frame.rotation) * image({point, 0});
    if (signedArea(result.outline) < 0)
        std::ranges::reverse(result.outline);
    return result;
}

} // namespace

void outfit(PartDefinition& part, const ldraw::File& file, const ldraw::Source& source) {
    const MaterialFacts& material = factsOf(part.material);
    technic::Bulk bulk =
        technic::bulkOf(file, source, part.material == Material::Rubber ? material.density : absDensity);
    technic::Gathered gathered = technic::gather(file, source);
    technic::refine(gathered, source.original(file), bulk);

    part.sockets = std::move(gathered.sockets);
    part.teeth = std::move(gathered.teeth);
    part.axle = axleOf(part, bulk);
    part.solids = std::move(bulk.solids);
    part.mass = bulk.mass;
    part.friction = material.friction;
    // A chain is drawn standing still while its sprockets turn.
    part.tangible = !mate::isIn(part, mate::chain);
}

void distortOutfit(PartDefinition& part) {
    const Mat3& distortion = part.fitting.distortion;
    if (std::abs(glm::determinant(distortion)) < 1e-6) {
        part.sockets.clear();
        part.teeth.clear();
        return;
    }
    for (Socket& socket : part.sockets)
        socket = technic::transformed(socket, {distortion});
    for (GearTeeth& teeth : part.teeth)
        teeth = technic::transformed(teeth, {distortion});
    for (Solid& solid : part.solids)
        solid = distortedSolid(solid, distortion);
    part.axle = {distortion * part.axle.origin, glm::normalize(distortion * part.axle.direction)};
    part.mass = mappedMass(part.mass, distortion);
}

} // namespace trunnion
