#include "core/snapping/resting.h"

#include "core/assembly/moulded/press_fits.h"

#include "core/geometry/camera.h"
#include "core/ldraw/file.h"

namespace trunnion {
namespace {

/// A ghost that points above the horizon hangs this far from the eye.
constexpr Millimetres armsLength = 500;
constexpr Millimetres itemGridStep = 50;

/// Where the ray is at a height, seen from above.
Vec2 aimAt(const Cargo& cargo, const Ray& ray, Millimetres height) {
    const auto point = hitPlane(ray, {zAxis * height, zAxis});
    if (point && glm::distance(*point, ray.origin) < 2 * Camera::orthographicDepth)
        return *point;
    // The rays of an orthographic side view start far away and never meet the floor, so the cargo keeps its depth.
    const Millimetres depth = ray.along(cargo.grab());
    return ray.at(depth > Camera::orthographicDepth / 2 ? depth : armsLength);
}

Vec2 onGrid(const Vec2& point, Millimetres step) {
    return step > 0 ? glm::round(point / step) * step : point;
}

/// How far from a surface the cargo's grab is when the cargo lies on it.
Millimetres heightOver(const Cargo& cargo, const Pose& attitude, const Vec3& normal) {
    const Vec3 down = glm::conjugate(attitude.rotation) * -normal;
    return cargo.reach(down) - glm::dot(cargo.grab(), down);
}

/// Room under a new part for the heads of the bolts that will hold it. One that stands on its flanges has room already.
Millimetres standoff(const Cargo& cargo, const Pose& attitude) {
    if (cargo.parts().size() != 1 || isMoulded(*cargo.held().definition))
        return 0;
    const Millimetres head = factsOf(cargo.held().definition->system).headHeight;
    const Millimetres underside = cargo.grab().z - heightOver(cargo, attitude, zAxis);
    const auto isUprightAndLow = [&](SocketRef socket) {
        const Ray axis = cargo.parts().axisOf(socket);
        const Millimetres lowerRim =
            std::min(attitude.point(axis.origin).z, attitude.point(axis.at(cargo.parts()[socket].length)).z);
        return cargo.parts()[socket].type == SocketType::Hole &&
               std::abs(attitude.direction(axis.direction).z) > 0.99 && lowerRim - underside < head;
    };
    return std::ranges::any_of(cargo.freeSockets(), isUprightAndLow) ? head : 0;
}

Placement onLevel(const Cargo& cargo, const SnapSettings& settings, const Ray& ray, Millimetres level) {
    const Pose attitude = freeAttitude(cargo, settings);
    const Millimetres height = level + heightOver(cargo, attitude, zAxis) + standoff(cargo, attitude);
    Pose motion = Pose{Vec3(aimAt(cargo, ray, height), height) - cargo.grab()} * attitude;
    const Vec2 origin(motion.point(cargo.held().pose.position));
    motion.position += Vec3(onGrid(origin, settings.gridStep) - origin, 0);
    // A moulding's solids stop just short of its faces, which would leave it between LDraw's units.
    if (const Millimetres up = motion.point(cargo.held().pose.position).z - level; isMoulded(*cargo.held().definition))
        motion.position.z += std::ceil(up / ldraw::unit - 1e-3) * ldraw::unit - up;
    return {.motion = motion};
}

} // namespace

Pose freeAttitude(const Cargo& cargo, const SnapSettings& settings) {
    const auto about = [&](const Vec3& axis, double degrees) {
        return turnAbout({cargo.grab(), cargo.held().pose.direction(axis)}, Degrees(degrees));
    };
    // It rolls over its four sides, and then stands on each end.
    const int face = settings.tips % 6;
    const Pose tipped = face < 4 ? about(xAxis, 90.0 * face) : about(yAxis, face == 4 ? -90 : 90);
    return turnAbout({cargo.grab(), zAxis}, settings.turn) * tipped;
}

Placement restingOn(const Layout& layout, const Cargo& cargo, const SnapSettings& settings, const PartHit& hit) {
    if (layout[hit.part].definition->item && hit.normal.z > 0.9999)
        return onLevel(cargo, settings, {hit.point + zAxis * armsLength, -zAxis}, hit.point.z);
    const Pose attitude = freeAttitude(cargo, settings);
    return {.motion = Pose{hit.point + hit.normal * heightOver(cargo, attitude, hit.normal) - cargo.grab()} * attitude};
}

Placement restingOnFloor(const Cargo& cargo, const SnapSettings& settings, const Ray& ray) {
    return onLevel(cargo, settings, ray, 0);
}

Placement slidOverGround(const Cargo& cargo, const SnapSettings& settings, const Ray& ray) {
    const Vec2 shift = aimAt(cargo, ray, cargo.isNew() ? 0 : cargo.grab().z) - Vec2(cargo.grab());
    return {.motion = Pose{Vec3(onGrid(shift, itemGridStep), 0)} * freeAttitude(cargo, settings)};
}

} // namespace trunnion
