#include "core/assembly/moulded/rough_gears.h"

#include "core/assembly/gearing.h"
#include "core/assembly/meeting.h"
#include "core/assembly/moulded/freedom.h"
#include "core/assembly/moulded/press_fits.h"

#include <boost/pending/disjoint_sets.hpp>

namespace trunnion {
namespace {

void meshAbuttingGears(const Layout& layout, const PartIndices& ordered, Structure& structure) {
    constexpr Millimetres abutting = 0.5;
    const auto isSpur = [&](PartIndex part) {
        return isMoulded(*layout[part].definition) && spurTeeth(*layout[part].definition) != nullptr &&
               structure.bodyOf(part) != BodyIndex::None;
    };
    boost::disjoint_sets_with_storage<> trains(structure.bodies.size());
    const auto trainOf = [&](PartIndex part) { return trains.find_set(slot(structure.bodyOf(part))); };
    for (const std::vector<GearMesh>* meshes : {&structure.meshes, &structure.idleMeshes})
        for (const GearMesh& mesh : *meshes)
            trains.union_set(trainOf(mesh.first), trainOf(mesh.second));

    for (const PartIndex gear : ordered) {
        PartIndices mates = isSpur(gear) ? layout.near(layout[gear].bounds) : PartIndices();
        std::ranges::sort(mates, {}, [&](PartIndex mate) { return layout[mate].order; });
        for (const PartIndex mate : mates) {
            const auto meeting =
                isSpur(mate) && trainOf(gear) != trainOf(mate) ? meetingOf(layout[gear], layout[mate]) : std::nullopt;
            if (!meeting || meeting->mesh.kind != MeshKind::Spur || meeting->aside > abutting ||
                !isInMesh(meeting->mesh.deviation))
                continue;
            GearMesh& mesh = structure.meshes.emplace_back(meeting->mesh);
            mesh.first = gear;
            mesh.second = mate;
            mesh.deviation = abutting;
            mesh.firstSide.reach = mesh.secondSide.reach = MeshSide().reach;
            trains.union_set(trainOf(gear), trainOf(mate));
        }
    }
}

/// A gear that is drawn a little off its axle would wobble, and its mate would follow that.
void centreGearsOnBearings(const Layout& layout, Structure& structure) {
    std::unordered_multimap<BodyIndex, Ray> bearings;
    for (const Joint& joint : structure.joints)
        if (joint.kind == JointKind::Hinge || joint.kind == JointKind::Cylindrical)
            for (const BodyIndex body : {joint.first, joint.second})
                bearings.emplace(body, joint.axis);
    const auto centre = [&](PartIndex gear, Ray& axis) {
        if (!isMoulded(*layout[gear].definition))
            return;
        const auto [begin, end] = bearings.equal_range(structure.bodyOf(gear));
        const auto found = std::find_if(begin, end, [&](const auto& entry) { return areCoaxial(entry.second, axis); });
        if (found == end)
            return;
        const Ray& bearing = found->second;
        axis = {bearing.at(bearing.along(axis.origin)),
                glm::dot(bearing.direction, axis.direction) > 0 ? bearing.direction : -bearing.direction};
    };
    for (GearMesh& mesh : structure.meshes) {
        centre(mesh.first, mesh.firstSide.axis);
        if (mesh.kind != MeshKind::Rack)
            centre(mesh.second, mesh.secondSide.axis);
    }
}

} // namespace

void allowForRoughGears(const Layout& layout, const PartIndices& ordered, Structure& structure) {
    if (std::ranges::none_of(ordered, [&](PartIndex part) { return isMoulded(*layout[part].definition); }))
        return;
    meshAbuttingGears(layout, ordered, structure);
    centreGearsOnBearings(layout, structure);
}

} // namespace trunnion
