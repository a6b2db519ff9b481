#pragma once

#include "core/assembly/structure.h"

namespace trunnion {

/// The part's first set of teeth of a kind, or null.
const GearTeeth* teethOfKind(const PartDefinition& part, GearKind kind);
const GearTeeth* spurTeeth(const PartDefinition& part);

/// The theoretical centre distance of two spur gears; nothing when their teeth differ in size.
std::optional<Millimetres> centreDistance(const GearTeeth& first, const GearTeeth& second);

/// How much farther apart than in theory two gears are, if their teeth suit each other and their faces overlap.
std::optional<Millimetres> meshDeviation(const PlacedPart& first, const PlacedPart& second);

/// Gears that deviate by more than this still mesh, but would slip under load.
inline constexpr Millimetres soundMesh = 0.4;

/// Whether gears that far from their theoretical distance drive each other.
bool isInMesh(Millimetres deviation);

bool areMeshed(const PlacedPart& first, const PlacedPart& second);

/// The meshes that a gear is in, as their first or their second.
std::vector<GearMesh> meshesOf(const Layout& layout, PartIndex gear);

/// The smallest turn about the axis of its teeth that puts those of `gear` between those of `mate`.
Degrees turnIntoPhase(const PlacedPart& gear, const PlacedPart& mate);

/// The same as a motion in the world, which slides a rack.
Pose motionIntoPhase(const PlacedPart& gear, const PlacedPart& mate);

/// Adds the meshes among `ordered` to a structure that has its bodies and joints, and those that could slide in.
/// Bevels and contrates also stop their shafts from sliding into each other.
void addMeshes(const Layout& layout, const PartIndices& ordered, Structure& structure);

/// Gears that miss each other by up to 2 mm and cannot slide into mesh. The deviation of each is how far they miss by.
std::vector<GearMesh> nearMisses(const Layout& layout, const Structure& structure);

} // namespace trunnion
