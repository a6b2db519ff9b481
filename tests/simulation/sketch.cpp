#include "tests/simulation/sketch.h"

#include "tests/simulation/rigs.h"

namespace trunnion::test {

Sketch::Sketch(const TestModel& model) : model_(model) {
    structure.bodyOfSlot.assign(model.layout().slotCount(), BodyIndex::None);
    structure.bodies.push_back({.grounded = true});
    for (const PartIndex part : model.layout().all()) {
        const std::size_t body = model.layout()[part].grounded ? 0 : structure.bodies.size();
        structure.bodies.resize(std::max(structure.bodies.size(), body + 1));
        structure.bodies[body].parts.push_back(part);
        structure.bodyOfSlot[slot(part)] = BodyIndex(body);
    }
    structure.rigging = rigging_;
}

Ray Sketch::axisOf(std::string_view part) const {
    return {model_[part].pose.position, model_[part].pose.direction(zAxis)};
}

Joint& Sketch::join(std::string_view first, std::string_view second, JointKind kind, std::optional<Ray> axis) {
    const PartIndex a = model_.part(first);
    const PartIndex b = model_.part(second);
    return structure.joints.emplace_back(
        Joint{kind, structure.bodyOf(a), structure.bodyOf(b), b, a, b, b, axis.value_or(axisOf(second)), 2});
}

GearMesh& Sketch::mesh(MeshKind kind, Wheel first, Wheel second, const Vec3& point, const Vec3& normal) {
    const Ray a = axisOf(first.part);
    const Ray b = axisOf(second.part);
    const auto leverOf = [&](const Ray& axis) {
        return glm::dot(normal, glm::cross(axis.direction, point - axis.origin));
    };
    const double rate = leverOf(a) / (kind == MeshKind::Rack ? glm::dot(normal, b.direction) : leverOf(b));
    return structure.meshes.emplace_back(GearMesh{.first = model_.part(first.part),
                                                  .second = model_.part(second.part),
                                                  .firstTeeth = first.teeth,
                                                  .secondTeeth = second.teeth,
                                                  .kind = kind,
                                                  .sense = rate < 0 ? -1 : 1,
                                                  .firstSide = {{}, a, a.distanceTo(point)},
                                                  .secondSide = {{}, b, b.distanceTo(point)},
                                                  .pitchPoint = point,
                                                  .normal = normal,
                                                  .toothPitch = 2 * pi * std::abs(rate) / first.teeth});
}

Waypoint Sketch::stop(std::string_view part, Millimetres radius, double sense) const {
    return {model_.part(part), axisOf(part).origin, axisOf(part).direction * sense, radius};
}

Route& Sketch::route(RouteKind kind, std::string_view flexible, std::vector<Waypoint> stops) {
    Route& route = rigging_->routes.emplace_back(Route{model_.part(flexible), kind, std::move(stops)});
    for (Waypoint& stop : route.stops)
        stop.wrap = pi;
    route.trace();
    route.restLength = route.length;
    return route;
}

std::string spindle(std::string_view id, const Vec3& at, const Vec3& axis, std::string_view more) {
    const Vec3 across = glm::normalize(glm::cross(axis, Vec3(1, 2, 3)));
    const Vec3 along = glm::normalize(axis);
    return create(id, "rod.10", {at, glm::quat_cast(Mat3(across, glm::cross(along, across), along))}, more);
}

std::string frame() {
    return create("frame", "strip.2", {{-500, -500, 5}}, "'grounded':true");
}

} // namespace trunnion::test
