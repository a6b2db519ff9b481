#pragma once

#include "core/assembly/structure.h"

namespace trunnion {

/// The part's spur teeth, or null.
const GearTeeth* spurTeeth(const PartDefinition& part);

/// The theoretical centre distance of two spur gears; nothing when their teeth differ in size.
std::optional<Millimetres> centreDistance(const GearTeeth& first, const GearTeeth& second);

/// How far two parallel spur gears with overlapping faces are from their theoretical centre distance.
std::optional<Millimetres> meshDeviation(const PlacedPart& first, const PlacedPart& second);

/// Gears that deviate by more than this still mesh, but would slip under load.
inline constexpr Millimetres soundMesh = 0.4;

/// Whether gears that far from their theoretical distance drive each other.
bool isInMesh(Millimetres deviation);

/// The meshes that a gear is in. It is `first` in each.
std::vector<GearMesh> meshesOf(const Layout& layout, PartIndex gear);

/// The smallest turn about its own Z that puts the teeth of `gear` between those of `mate`.
Degrees turnIntoPhase(const PlacedPart& gear, const PlacedPart& mate);

} // namespace trunnion
