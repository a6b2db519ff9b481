#include "core/assembly/moulded/rough_gears.h"

#include "core/assembly/gearing.h"
#include "core/assembly/meeting.h"
#include "core/assembly/moulded/press_fits.h"

#include <boost/pending/disjoint_sets.hpp>

namespace trunnion {

void allowForRoughGears(const Layout& layout, const PartIndices& ordered, Structure& structure) {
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

} // namespace trunnion
