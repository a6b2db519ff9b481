#include "core/solver/meshing.h"

#include "core/solver/spatial_space.h"

namespace trunnion::solver {
namespace {

using Form = Gearing::Form;

/// Gears whose centres have moved apart or together by this share of a tooth's pitch no longer mesh.
constexpr double meshDepth = 0.5;
/// A worm's flanks lean by the pressure angle of 20 degrees, and so press and rub this much harder.
constexpr double flankWedging = 1.064;
constexpr double greatestLoss = 50;

Form formOf(MeshKind kind, const std::array<Vec3, 2>& axes) {
    if (kind == MeshKind::Rack || kind == MeshKind::Dog)
        return Form::Direct;
    return glm::length(glm::cross(axes[0], axes[1])) < 0.1 ? Form::Parallel : Form::Crossed;
}

/// The first of two crossed axes, their common perpendicular, and the direction square to both.
Mat3 frameOfAxes(const Vec3& first, const Vec3& second) {
    const Vec3 common = glm::normalize(glm::cross(first, second));
    return {first, common, glm::cross(first, common)};
}

/// How what carries both axes has turned since the start. Parallel axes are followed only in their tilt.
Mat3 carrierTurn(const Gearing& gearing, const SpatialSpace::Place& first, const SpatialSpace::Place& second) {
    if (gearing.form != Form::Crossed)
        return gearing.form == Form::Direct ? second.axes : first.axes;
    return frameOfAxes(first.arm(gearing.axis), second.arm(gearing.secondAxis)) *
           glm::transpose(frameOfAxes(gearing.axis, gearing.secondAxis));
}

double angleFrom(const Vec3& from, const Vec3& to, const Vec3& axis) {
    return toRadians(angleAbout(axis, from, to));
}

Vec3 squareTo(const Vec3& axis, const Vec3& vector) {
    return vector - axis * glm::dot(vector, axis);
}

/// The radians that the second turns about its own axis for one of the first's.
double ratioOf(const GearMesh& mesh) {
    return static_cast<double>(mesh.sense * mesh.firstTeeth) / mesh.secondTeeth;
}

/// Rolling circles divide the line of centres in the ratio of their teeth. A chain's wheels keep their own sizes.
Gearing::Law parallelLaw(const GearMesh& mesh, const Gearing& gearing, const Vec3& secondAxis) {
    const double ratio = ratioOf(mesh) * (glm::dot(gearing.axis, secondAxis) < 0 ? -1 : 1);
    if (mesh.kind == MeshKind::Chain || mesh.kind == MeshKind::Belt || ratio == 1) {
        const double radius = mesh.firstSide.pitchRadius * metresPerMillimetre;
        return {radius, -radius / ratio};
    }
    const Vec3 line = squareTo(gearing.axis, gearing.line);
    const double lever = glm::length(line) / (1 - 1 / ratio);
    const double helix =
        glm::dot(mesh.normal, gearing.axis) / glm::dot(mesh.normal, glm::normalize(glm::cross(gearing.axis, line)));
    return {lever, -lever / ratio, gearing.axis * (mesh.kind == MeshKind::Helical ? helix : 0)};
}

/// The longer lever is measured, and the other follows from the teeth.
Gearing::Law crossedLaw(const GearMesh& mesh) {
    const auto leverOf = [&](const Ray& axis) {
        return glm::dot(mesh.normal, glm::cross(axis.direction, mesh.pitchPoint - axis.origin)) * metresPerMillimetre;
    };
    const double first = mesh.firstTeeth > mesh.secondTeeth ? leverOf(mesh.firstSide.axis)
                                                            : leverOf(mesh.secondSide.axis) * ratioOf(mesh);
    return {first, -first / ratioOf(mesh), mesh.normal};
}

Gearing::Law directLaw(const GearMesh& mesh, const Vec3& secondAxis) {
    if (mesh.kind == MeshKind::Dog)
        return {angularLever};
    const double travel = mesh.sense * mesh.firstTeeth * mesh.toothPitch * metresPerMillimetre / (2 * pi);
    return {travel * glm::dot(mesh.normal, secondAxis), 0, mesh.normal};
}

} // namespace

Gearing gearingOf(const GearMesh& mesh, BodyPair bodies, const Mechanism& mechanism) {
    const std::array axes{mesh.firstSide.axis.direction, mesh.secondSide.axis.direction};
    const Vec3 first = mesh.firstSide.axis.origin * metresPerMillimetre;
    const Vec3 second = mesh.secondSide.axis.origin * metresPerMillimetre;
    Gearing gearing{{bodies, axes[0], first - mechanism.bodies[bodies.first].centre,
                     second - mechanism.bodies[bodies.second].centre},
                    {mesh.first, mesh.second}};
    gearing.form = formOf(mesh.kind, axes);
    gearing.secondAxis = axes[1];
    gearing.line = second - first;
    gearing.firstReach = inMetres(mesh.firstSide.reach);
    gearing.secondReach = inMetres(mesh.secondSide.reach);
    gearing.law = gearing.form == Form::Parallel  ? parallelLaw(mesh, gearing, axes[1])
                  : gearing.form == Form::Crossed ? crossedLaw(mesh)
                                                  : directLaw(mesh, axes[1]);
    gearing.pitch = 2 * pi * std::abs(gearing.law.firstLever) / mesh.firstTeeth;
    if (mesh.kind == MeshKind::Belt) // It has no teeth: only whole turns of the line of centres look alike.
        gearing.pitch *=
            std::max(1.0, std::abs(1 + gearing.law.secondLever / gearing.law.firstLever) * mesh.firstTeeth);
    else if (mesh.kind != MeshKind::Chain)
        gearing.depth = std::max(meshDepth * gearing.pitch, metresPerMillimetre);
    if (mesh.kind == MeshKind::Dog)
        gearing.efficiency = 1;
    if (const double lengthwise = std::abs(glm::dot(mesh.normal, axes[0]));
        mesh.kind == MeshKind::Worm || (mesh.kind == MeshKind::Rack && lengthwise > 0.7))
        gearing.leadAngle = std::acos(std::min(lengthwise, 0.9999));
    return gearing;
}

void shiftPhase(Gearing& gearing, const GearMesh& mesh) {
    const double advance = mesh.kind == MeshKind::Rack ? mesh.sense : ratioOf(mesh);
    gearing.offset = mesh.phase * std::copysign(gearing.pitch, gearing.law.firstLever * advance);
}

bool isEngaged(const Gearing& gearing, const BodyStates& states, double margin) {
    const SpatialSpace::Place first = SpatialSpace::placeOf(states[gearing.bodies.first]);
    const SpatialSpace::Place second = SpatialSpace::placeOf(states[gearing.bodies.second]);
    const Vec3 line = (second.position + second.arm(gearing.onSecond) - first.position - first.arm(gearing.onFirst)) *
                      carrierTurn(gearing, first, second);
    const Vec3 shift = line - gearing.line;
    const auto reaches = [&](const Range& reach, double slide) {
        return Range{reach.lowest - margin, reach.highest + margin}.contains(slide);
    };
    const Vec3& a = gearing.axis;
    const Vec3& b = gearing.secondAxis;
    const Vec3 common = glm::cross(a, b);
    const double square = glm::dot(common, common);
    if (square < 0.01)
        return reaches(gearing.firstReach, -glm::dot(shift, a)) && reaches(gearing.secondReach, glm::dot(shift, b)) &&
               std::abs(glm::length(squareTo(a, line)) - glm::length(squareTo(a, gearing.line))) <
                   gearing.depth + margin;
    return reaches(gearing.firstReach, -glm::dot(shift, glm::cross(b, common)) / square) &&
           reaches(gearing.secondReach, glm::dot(shift, glm::cross(common, a)) / square) &&
           std::abs(glm::dot(shift, common)) < (gearing.depth + margin) * std::sqrt(square);
}

void setLosses(Gearing& gearing, double friction, double efficiency) {
    if (friction == 0)
        return;
    double driving = gearing.efficiency.value_or(efficiency);
    double driven = driving;
    if (const double lead = gearing.leadAngle; lead > 0) {
        const double rub = gearing.efficiency ? std::atan2(std::tan(lead), driving) - lead
                                              : std::atan(friction * gearing.roughness * flankWedging);
        driving = std::tan(lead) / std::tan(lead + rub);
        driven = std::tan(lead - rub) / std::tan(lead);
    }
    gearing.lossWhenDriving = 1 / std::max(driving, 1 / greatestLoss) - 1;
    gearing.lossWhenDriven = std::min(1 - driven, greatestLoss);
}

Row<6> SpatialSpace::meshRow(const Gearing& gearing, const Gearing::Law& law, const Pin& pin, const Place& first,
                             const Place& second) {
    const Vec3 a = first.arm(gearing.axis);
    const Vec3 line = offset(pin, first, second);
    const Vec3 normal = carrierTurn(gearing, first, second) * law.normal;
    const auto atSecondCentre = [&](const Vec3& force, const Vec3& couple) {
        const Vec3 point = second.position + second.arm(pin.onSecond);
        return Row<size>{-forceAt(first, point, force), forceAt(second, point, force)} +
               Row<size>::opposed(joined(Vec3(0), couple));
    };
    if (gearing.form == Form::Direct)
        return atSecondCentre(normal, a * law.firstLever + glm::cross(normal, line));
    if (gearing.form == Form::Parallel) {
        const Vec3 across = squareTo(a, line);
        const Vec3 tangent = glm::cross(a, across) * ((law.firstLever + law.secondLever) / glm::dot(across, across));
        return atSecondCentre(normal + tangent, a * -law.secondLever);
    }
    // Each of these couples turns one wheel about its axis, and not the other.
    const Vec3 b = second.arm(gearing.secondAxis);
    const Vec3 common = glm::cross(a, b) / glm::dot(glm::cross(a, b), glm::cross(a, b));
    return atSecondCentre(normal, glm::cross(b, common) * (law.firstLever - glm::dot(normal, glm::cross(a, line))) -
                                      glm::cross(common, a) * law.secondLever);
}

double SpatialSpace::meshGap(const Gearing& gearing, const Pin& pin, const Place& first, const Place& second) {
    const Vec3 line = offset(pin, first, second);
    const Mat3 carrier = carrierTurn(gearing, first, second);
    const auto& [firstLever, secondLever, normal] = gearing.law;
    double gap = glm::dot(normal, line * carrier - gearing.line) - gearing.offset;
    if (gearing.form == Form::Direct)
        gap += firstLever * angle(first, second, gearing.axis);
    else if (gearing.form == Form::Parallel)
        gap += (firstLever + secondLever) * angleFrom(gearing.line, line * first.axes, gearing.axis) -
               secondLever * angle(first, second, gearing.axis);
    else {
        const Vec3 common = glm::cross(gearing.axis, gearing.secondAxis);
        gap += firstLever * angleFrom(common, (carrier * common) * first.axes, gearing.axis) +
               secondLever * angleFrom(common, (carrier * common) * second.axes, gearing.secondAxis);
    }
    return wrapped(gap, gearing.pitch);
}

} // namespace trunnion::solver
