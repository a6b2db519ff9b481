#pragma once

#include "core/assembly/structure.h"

namespace trunnion {

enum class CouplingKind {
    Hinge,
    Slider,
    Cylindrical,
    Screw,
    Slot,
    Universal,
    Ball,
    Mesh,
    Held, ///< A pivot between parts that something else fastens together.
    Free,
    Fixed,
};

/// One way in which two parts are joined, whether or not it lets them move.
struct Coupling {
    CouplingKind kind = CouplingKind::Fixed;
    PartIndex first{};
    PartIndex second{};
    PartIndex owner{}; ///< Whose properties set it; of a mesh, its first gear.
    Ray axis;          ///< In the world, as the document has it.
    std::optional<JointIndex> joint;
    std::pair<int, int> teeth; ///< Of a mesh.
    MeshKind mesh = MeshKind::Spur;
    Vec3 secondAxis = zAxis; ///< Of a mesh.
};

/// The joints in the structure's order, then the gear meshes, then the bolts and set screws that let nothing move.
std::vector<Coupling> listCouplings(const Layout& layout, const Structure& structure);

/// Such as "Hinge", or "Gears 3:1".
Text kindLabel(const Coupling& coupling);

/// Names both parts.
Text partsLabel(const Layout& layout, const Coupling& coupling);

} // namespace trunnion
