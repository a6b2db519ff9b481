#include "core/assembly/gearing.h"

namespace trunnion {
namespace {

constexpr Span meshingDeviation{-0.15, 0.6};

Ray axleOf(const PlacedPart& gear) {
    return {gear.pose.position, gear.pose.direction(zAxis)};
}

} // namespace

const GearTeeth* spurTeeth(const PartDefinition& part) {
    const auto found = std::ranges::find(part.teeth, GearKind::Spur, &GearTeeth::kind);
    return found == part.teeth.end() ? nullptr : &*found;
}

std::optional<Millimetres> centreDistance(const GearTeeth& first, const GearTeeth& second) {
    if (std::abs(first.module / second.module - 1) > 0.02)
        return std::nullopt;
    return (first.count * first.module + second.count * second.module) / 2;
}

std::optional<Millimetres> meshDeviation(const PlacedPart& first, const PlacedPart& second) {
    const GearTeeth* ours = spurTeeth(*first.definition);
    const GearTeeth* theirs = spurTeeth(*second.definition);
    if (ours == nullptr || theirs == nullptr)
        return std::nullopt;
    const Ray axle = axleOf(first);
    const Ray other = axleOf(second);
    const Millimetres a = axle.along(other.at(theirs->face.from));
    const Millimetres b = axle.along(other.at(theirs->face.to));
    const auto theory = centreDistance(*ours, *theirs);
    if (!theory || std::abs(glm::dot(axle.direction, other.direction)) < 0.9999 ||
        ours->face.overlap({std::min(a, b), std::max(a, b)}) < 0.05)
        return std::nullopt;
    return axle.distanceTo(other.at(theirs->face.middle())) - *theory;
}

bool isInMesh(Millimetres deviation) {
    return deviation >= meshingDeviation.from && deviation <= meshingDeviation.to;
}

std::vector<GearMesh> meshesOf(const Layout& layout, PartIndex gear) {
    std::vector<GearMesh> meshes;
    const GearTeeth* teeth = spurTeeth(*layout[gear].definition);
    if (teeth == nullptr)
        return meshes;
    for (const PartIndex other : layout.near(layout[gear].bounds.grown(meshingDeviation.to)))
        if (const auto deviation = meshDeviation(layout[gear], layout[other]); deviation && isInMesh(*deviation))
            meshes.push_back({gear, other, teeth->count, spurTeeth(*layout[other].definition)->count, *deviation});
    std::ranges::sort(meshes, {}, [&](const GearMesh& mesh) { return layout[mesh.second].order; });
    return meshes;
}

Degrees turnIntoPhase(const PlacedPart& gear, const PlacedPart& mate) {
    const Vec3 axis = axleOf(gear).direction;
    const Vec3 towardsMate = mate.pose.position - gear.pose.position;
    // Count, in teeth, how far each gear stands from having a tooth on the line of centres. In mesh they sum to a half.
    const auto phase = [&](const PlacedPart& wheel, const Vec3& line) {
        return angleAbout(axis, line, wheel.pose.direction(xAxis)).value / 360 * spurTeeth(*wheel.definition)->count;
    };
    const double teeth = std::remainder(0.5 - phase(gear, towardsMate) - phase(mate, -towardsMate), 1.0);
    return Degrees(teeth * 360 / spurTeeth(*gear.definition)->count);
}

} // namespace trunnion
