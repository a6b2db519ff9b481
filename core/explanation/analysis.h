#pragma once

#include "core/kinematics/skeleton.h"

namespace trunnion::explanation {

using namespace kinematics;

/// How a structure can move, drives aside: what every question about it starts from. Limits, ratchets and cords hold
/// only one way, and do not count. The layout and the structure must outlive it.
struct Analysis {
    Analysis(const Layout& ofLayout, const Structure& ofStructure);

    [[nodiscard]] bool isStill(const Rates& rates) const;
    /// The joint in which a body turns about `axis`: the one that leads to the frame, if that will do.
    [[nodiscard]] std::optional<JointIndex> bearingOf(BodyIndex body, const Ray& axis) const;

    const Layout& layout;
    const Structure& structure;
    Stance stance;
    Skeleton skeleton;
    Rates slips;         ///< By mesh.
    Equations equations; ///< Of the loops and the meshes.
};

bool isNamed(const PlacedPart& part);

/// The part by which a builder knows a body: one that they have named, its rod first; else its heaviest gear or part.
PartIndex emblemOf(const Layout& layout, const Body& body);

/// A joint's part on the side of `body`.
PartIndex partOn(const Joint& joint, BodyIndex body);

/// "A", "A and B", "A, B and C", or the first two and how many more.
Text listOf(const Layout& layout, const PartIndices& parts);

} // namespace trunnion::explanation
